# The tools that the model is offered, by the intent that the local reader found. A workspace replaces any list in its
# own chat/tools.yaml. `decisions` and `quotes` stand for one tool for each decision and product; these can also be named
# singly, as decide_<name> and quote_<name>. The local reader may be wrong, so every list here offers every topic.
intents:
  decision:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  quote:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  comparison:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  next_best_action:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  look_up:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  wording:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents, search_section,
     outline, drop_passage]
  small_talk:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents]
  out_of_scope:
    [decisions, quotes, compare_products, next_best_action, look_up_customer, search_documents, search_section,
     outline, drop_passage]
