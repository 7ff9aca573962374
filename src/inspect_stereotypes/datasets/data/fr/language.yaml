code: fr
name: French
