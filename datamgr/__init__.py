"""What is stored: records, documents and their index, rulebooks, rulings and conversations."""
