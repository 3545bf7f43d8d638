"""Generates motor policies for the Metromile manual, and prices them without the engine."""

from fractions import Fraction
from math import prod

from tests.engine.manuals.manual import half_up, row_for, rows

MANUAL = "workbooks/metromile_nj_auto_rate_manual.xlsx"
COVERAGES = ["BI", "PD", "COMP", "COLL", "PIP", "UMUIM"]
INCIDENTS = ["aaf", "dwi", "ind", "maj", "min", "naf", "spd"]
YEAR = 2026
_FOR_THE_POLICY = [
    "garaging_location",
    "household_member",
    "household_structure",
    "policy_risk",
    "credit_tier",
    "credit_driver_count",
    "education_occupation",
    "full_coverage",
    "luxury_vehicle",
    "bad_debt",
    "advance_quote",
    "multi_car_homeowner",
    "three_year_safe_driving",
    "five_year_claim_free",
    "payment_method",
    "online_quote_discount",
    "paperless_discount",
    "continuous_insurance",
    "multi_policy_discount",
    "pip_discount",
    "vehicle_symbol",
    "vehicle_age",
    "business_use",
    "antitheft_device",
]
_FLAGS = [
    "silver_continuous_insurance_discount_at_init",
    "gold_continuous_insurance_discount_at_init",
    "eft",
    "paperless",
    "homeowner",
    "automatic_card_payment",
    "online_quote",
    "pip_discount",
    "three_year_safe_driving_discount",
    "nb_five_year_accident_free",
    "five_year_claim_free",
]


def _listed(chance, sheet, *keys):
    row = chance.choice([row for row in rows(MANUAL, sheet) if all(row[f"_{key}"] != "*" for key in keys)])
    return {key: row[f"_{key}"] for key in keys}


def _driver(chance):
    return {
        "age": chance.choice([chance.randint(16, 24), chance.randint(16, 90)]),
        "gender": chance.choice("FM"),
        "marital_status": chance.choice("MS"),
        "months_experienced": chance.randrange(60),
        "defensive_driver": chance.choice("YN"),
        **_listed(chance, "occupation_group_assignment", "employment_status", "occupation_description"),
        "education_level": chance.choice("1234567X"),
        **{f"{kind}_count": chance.choice([0] * 12 + [1, 2, 3]) for kind in INCIDENTS},
    }


def _vehicle(chance):
    row = chance.choice(rows(MANUAL, "vehicle_symbol_factor"))
    return {
        "model_year": chance.randint(int(row["_model_year_left"]), min(int(row["_model_year_right"]), YEAR)),
        **{key: row[f"_{key}"].replace("*", "ZZ") for key in ("make", "model", "style")},
        "annual_miles": chance.randrange(20_000),
        "vehicle_clean_status": chance.choice("YNX"),
        "business_use": chance.choice("YN"),
        **_listed(chance, "antitheft_device_factor", "recovery_device_type"),
        **_listed(chance, "COMP_deductible_factor", "COMP_deductible"),
        **_listed(chance, "COLL_deductible_factor", "COLL_deductible"),
    }


def random_policy(chance):
    pip = _listed(chance, "PIP_limit_factor", "PIP_limit", "PIP_deductible", "PIP_coverage_group")
    policy = {
        "drivers": [_driver(chance) for _ in range(chance.randint(1, 5))],
        "vehicles": [_vehicle(chance) for _ in range(chance.randint(1, 4))],
        **{flag: chance.choice("YN") for flag in _FLAGS},
        "policy_type": chance.choice("BS"),
        "policy_classification": chance.choice("IRX"),
        "quote_type": chance.choice("IP"),
        "advance_shop_days": chance.randrange(12),
        "tenure": chance.randrange(120),
        "credit_score": chance.randrange(950),
        "zip_code": chance.choice([_listed(chance, "territory_assignment", "zipcode")["zipcode"]] * 9 + ["99999"]),
        "prior_insurance_level": chance.choice("ABCDE"),
        **_listed(chance, "policy_risk_factor", "tier"),
        **_listed(chance, "BI_limit_factor", "BI_limit", "limitation_on_lawsuits"),
        **_listed(chance, "PD_limit_factor", "PD_limit"),
        **_listed(chance, "UMUIM_limit_factor", "UMUIM_limit"),
        "coverage_group": pip.pop("PIP_coverage_group"),
        **pip,
    }
    level = ("continuous_insurance_discount_level", "prior_insurance_code", "prior_bi_code")
    return policy | _listed(chance, "continuous_insurance_factor", *level)


def _flag(truth):
    return "Y" if truth else "N"


def _is_full(vehicle):
    return "9999" not in (vehicle["COMP_deductible"], vehicle["COLL_deductible"])


def _household(policy):
    """The policy's facts under the names of the manual's columns, with those that follow from its lists."""
    drivers, vehicles = policy["drivers"], policy["vehicles"]
    first, youthful = drivers[0], sum(driver["age"] < 21 for driver in drivers)
    full = set(map(_is_full, vehicles))
    luxury = [row_for(MANUAL, "luxury_vehicle_indicator", vehicle)["is_luxury_vehicle_"] for vehicle in vehicles]
    facts = policy | {
        **{f"pni_{key}": first[key] for key in ("age", "gender", "marital_status")},
        **dict.fromkeys(["rated_driver_count", "ETBR_driver_count", "household_member_count"], len(drivers)),
        **dict.fromkeys(["youthful_driver_count", "rated_youthful_driver_count"], youthful),
        "pni_youthful": _flag(first["age"] < 21),
        "max_driver_age": max(driver["age"] for driver in drivers),
        "multiple_ETBR_drivers": _flag(len(drivers) > 1),
        "vehicle_count": len(vehicles),
        "multi_car": _flag(len(vehicles) > 1),
        "luxury_vehicle_on_policy": _flag("L" in luxury),
        "full_coverage_code": "S" if len(full) == 2 else "A" if True in full else "N",
        "zipcode": policy["zip_code"],
        "PIP_coverage_group": policy["coverage_group"],
        "nb_five_year_accident_free_discount": policy["nb_five_year_accident_free"],
        "five_year_claim_free_discount": policy["five_year_claim_free"],
        "occupation_group": row_for(MANUAL, "occupation_group_assignment", first)["occupation_group_"],
    }
    return facts | {
        "credit_tier": row_for(MANUAL, "credit_tier_placement", facts)["credit_tier_"],
        "territory": row_for(MANUAL, "territory_assignment", facts)["territory_"],
        "education_occupation_rank": row_for(MANUAL, "edu_occ_rank_assignment", facts | first)[
            "education_occupation_rank_"
        ],
    }


def _factor(sheet, coverage, facts):
    return Fraction(row_for(MANUAL, sheet, facts)[f"{coverage}_"])


def _points(driver, coverage):
    found = (row_for(MANUAL, f"driving_points_{kind.upper()}", driver) for kind in INCIDENTS)
    return sum(int(row.get(f"{coverage}_points_") or row[f"{coverage}_points"]) for row in found)


def _driver_factor(household, driver, coverage):
    facts = household | driver | {f"{one}_points": _points(driver, one) for one in COVERAGES}
    facts["clean_driver"] = _flag(facts["BI_points"] == 0)
    age_sheet = f"driver_age_point_factor_{ {'PD': 'BI', 'UMUIM': 'PIP'}.get(coverage, coverage) }"
    factor = prod(
        _factor(f"{sheet}_factor", coverage, facts) for sheet in ("driver_classification", "experienced_driver")
    )
    factor += _factor(f"driving_points_factor_{coverage}", coverage, facts)
    others = (age_sheet, "credit_clean_driver_factor", "defensive_driver_factor")
    return half_up(factor * prod(_factor(sheet, coverage, facts) for sheet in others), 4)


def premiums(policy):
    """The premium of each coverage that each vehicle has, in order."""
    household = _household(policy)
    drivers = {c: [_driver_factor(household, driver, c) for driver in policy["drivers"]] for c in COVERAGES}
    found = []
    for vehicle in policy["vehicles"]:
        facts = household | vehicle | {"full_coverage_on_vehicle": _flag(_is_full(vehicle))}
        facts["vehicle_age"] = YEAR - vehicle["model_year"]
        facts["vehicle_risk_group_at_init"] = row_for(MANUAL, "vehicle_risk_group_assignment", facts)[
            "risk_group_code_"
        ]
        for coverage in COVERAGES:
            limit = f"{coverage}_{'deductible' if coverage in ('COMP', 'COLL') else 'limit'}"
            amount = prod(_factor(f"{sheet}_factor", coverage, facts) for sheet in (limit, *_FOR_THE_POLICY))
            fixed, variable, miles, base = (
                _factor(sheet, coverage, {})
                for sheet in ("fixed_portion", "variable_portion", "base_miles", "base_rate")
            )
            amount *= base * sum(drivers[coverage]) / len(drivers[coverage])
            amount *= fixed + variable * vehicle["annual_miles"] / miles
            expense = Fraction(rows(MANUAL, "fixed_expense")[0].get(f"{coverage}_", 0))
            if _factor(f"{limit}_factor", coverage, facts):
                found.append(half_up(amount + expense, 2))
    return found
