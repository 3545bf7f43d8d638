- name: Ward nurse
  references:
    - {type: file, value: notes/going_home.md}
  regular_prompt: Say what the patient must be able to do before going home, and which signs need a doctor.
  goal_prompt: List what must be in place before discharge, and the warning signs for the family.
- name: Physiotherapist
  references:
    - {type: file, value: notes/going_home.md}
  regular_prompt: Say which movement, equipment and visits the first weeks need.
  goal_prompt: Give the plan for movement and equipment, in order.
- name: Family carer
  engagement: 0.6
  regular_prompt: You will look after the patient. Ask about what you cannot manage alone.
  goal_prompt: Say which help you still need.
