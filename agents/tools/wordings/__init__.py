"""What a policy wording provides: its covers, exclusions, waiting periods and limits, and which the rules cite."""
