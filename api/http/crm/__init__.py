"""The routes of a CRM and of other programs that want rulings."""
