"""Other engines' own files. Each expected result was read off the file."""

import shlex

import pytest

from engine.decisions.case import Case
from engine.facts.values import to_json
from engine.loading.assembly import read_rulebook
from engine.loading.files import RuleFiles
from tests.shared_data import shared
from tests.workspaces import DAY, rulebound

LOAN = '"Calculate loan results" loan.tenure=36 pi.annual_salary=100000'
CLAIM = '"Validate automatic claim business rules"'
FRAUD = '"Determine fraud rating confidence"'
CASES = f"""
pricing_bracket age=18 location_risk_profile=LOW prior_claims=1 type=COMPREHENSIVE   | 450
pricing_bracket age=24 location_risk_profile=MED prior_claims=7 type=FIRE_THEFT      | 200
pricing_bracket age=35 prior_claims=3 type=THIRD_PARTY                               | 800
pricing_bracket age=31 prior_claims=0 type=COMPREHENSIVE                             | no_rule
discounts age=25 prior_claims=0 type=COMPREHENSIVE                                   | 20
vehicle_theft_rating body_type=Other price=45000 on_high_theft_probability_list=no   | Moderate
vehicle_theft_rating body_type=Other price=45001 on_high_theft_probability_list=no   | High
vehicle_injury_rating body_type=Other airbag_type=Driver&Passenger                   | Moderate
vehicle_injury_rating body_type=Other airbag_type=No                                 | Extremely High
vehicle_eligibility vehicle_injury_rating=Low vehicle_theft_rating=Low               | Eligible
vehicle_eligibility_score vehicle_eligibility=Provisional                            | 50
driver_age_type gender=Female age=20                                                 | Standard Driver
driver_age_type gender=Male age=24                                                   | Young Driver
driver_eligibility "driver_type=Senior Driver" had_training=no                       | Not Eligible
driver_risk num_dui=0 num_accidents=2 num_moving_violations=4                        | High Risk Driver
driver_type_score "driver_age_type=Young Driver" "driver_eligibility=Not Eligible"   | 30
driver_risk_score "driver_risk=High Risk Driver"                                     | 100
client_tier_score client_tier=Elite                                                  | -120
policy_eligibility client_term=Other score=250                                       | Provisional
base_premium car_type=Luxury                                                         | 500
age_surcharge vehicle_age=4                                                          | 300
coverage_surcharge coverages=Medical                                                 | 600
injury_rating_surcharge injury_rating=High                                           | 500
theft_rating_surcharge theft_rating=Low                                              | 0
vehicle_discount airbag_type=No has_alarm=yes                                        | 0.10
driver_premium "driver_type=Young Driver" marital_status=Single state=NY             | 720
driver_premium "driver_type=Senior Driver" marital_status=Single state=TX            | 200
driver_premium "driver_type=Standard Driver" marital_status=Single state=NY          | 0
driver_risk_premium "driver_risk=High Risk Driver"                                   | 1000
accident_premium                                                                     | 150
client_discount client_tier=Preferred                                                | 250
department_line_manager department=finance                                           | George
"Decision 1" orderType=BUY_LIMIT limitPricePerStock.price=105 marketPrice.price=100  | True
"Decision 1" orderType=BUY_LIMIT 'limitPricePerStock={{"price": 106}}' 'marketPrice={{"price": 100}}' | False
{LOAN} creditScore=801 loan.amount=69999                                             | True False 12
{LOAN} creditScore=800 loan.amount=69999                                             | True True -1
{LOAN} creditScore=499 loan.amount=1                                                 | False False -1
{FRAUD} customer_claim_frequency=5 'disputeDetails={{"disputeAmount": {{"amount": 100}}}}' | 8 -5 5 -3
{CLAIM} customer_claim_frequency_last_three_years=0 receipt_details.price_at_purchase=150 policy=partial | True 60.0
{CLAIM} customer_claim_frequency_last_three_years=0 receipt_details.price_at_purchase=150 policy=none    | False 150
"""


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    root = tmp_path_factory.mktemp("migrated")
    files = sorted(shared("migration").iterdir())
    return root, {file.name: rulebound("import-rules", file, "--workspace", root, "--json").json for file in files}


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [str(value)] if parts is None else [leaf for part in parts for leaf in leaves(part)]


def test_every_table_and_model_gives_what_its_file_says(imported):
    root, reports = imported
    rulebook, tried = read_rulebook(RuleFiles.in_folder(root)), set()
    for row in CASES.strip().splitlines():
        command, expected = row.split(" | ")
        name, *facts = shlex.split(command)
        given = rulebook.vocabulary_of(rulebook.decision(name)).read(dict(fact.split("=") for fact in facts))
        ruling = rulebook.decide(name, Case(given, DAY))
        tried.add(ruling.decision)
        assert (" ".join(leaves(to_json(ruling.outputs))) if ruling.outputs else ruling.status) == expected, command
    assert tried == {one["decision"] for report in reports.values() for one in report["decisions"]}


def test_java_and_calculations_are_listed_as_left_out(imported):
    whys = [one["why"] for report in imported[1].values() for one in report["left_out"]]
    assert [sum(sign in why for why in whys) for sign in ("println", "Calendar", "calculation")] == [1, 1, 3]


def test_the_imported_rules_have_no_error_and_wait_for_review(imported):
    assert rulebound("check", "--workspace", imported[0]).code == 0
    assert "unreviewed" in rulebound("publish", "--workspace", imported[0]).out
