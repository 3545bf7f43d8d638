"""A small wording for a fictional pet policy."""

PET = """\
# Pet Insurance Policy Wording

## 1 What is covered

### 1.1 Vet fees

We will pay the fees of a vet for treating an illness or an injury, up to £4,000 a year.

### 1.2 Boarding kennels

We will pay for boarding kennels while you are in hospital, up to £500.

## 2 Waiting period

We do not cover any illness in the first 14 days of the policy, unless it was caused by an accident.

## 3 Exclusions

### 3.1 Dental treatment

We do not pay for dental treatment, unless it follows an accident.

### 3.2 Breeding

We do not pay for breeding, pregnancy or giving birth.

### 3.3 Racing

We do not cover a pet that is used for racing or hunting.

## 4 Excess

You pay an excess of £90 on each claim.
"""
