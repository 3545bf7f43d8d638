"""What a running server holds, whichever door a request comes by."""
