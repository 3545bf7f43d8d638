"""What a decision is: its rules, its table or its steps, and the ruling that it gives."""
