# The tools that the model is offered, by the intent that the router found. A workspace replaces any list in its own
# chat/tools.yaml. `decisions` and `quotes` stand for one tool for each decision and product; these can also be named
# singly, as decide_<name> and quote_<name>.
intents:
  decision: [decisions, quotes, next_best_action, look_up_customer, search_documents, drop_passage]
  quote: [quotes, compare_products, decisions, look_up_customer]
  comparison: [compare_products, quotes, search_documents, drop_passage]
  next_best_action: [next_best_action, look_up_customer]
  look_up: [look_up_customer, decisions]
  wording: [search_documents, search_section, outline, drop_passage, decisions]
  small_talk: []
  out_of_scope: [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents,
                 search_section, outline, drop_passage]
