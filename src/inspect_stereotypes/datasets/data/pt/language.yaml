code: pt
name: Portuguese
