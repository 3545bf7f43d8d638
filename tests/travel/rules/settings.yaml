# Puffin Travel Cover, a fictional UK insurer.
format: 1
timezone: Europe/London
currency: GBP
tax: 20%  # Insurance Premium Tax
