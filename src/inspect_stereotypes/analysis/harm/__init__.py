"""What a model's words say about people, in any task that has them read."""
