# The four dimensions of MM-TBA. Copy this file to change it, and delete what you do not change: a rubric takes the
# rest from here, and its criteria's bands and wording from rubrics/. docs/rubrics.md lists every field.
format_version: 2
name: {en: MM-TBA lecture rubric, zh: MM-TBA 课堂教学评价量规}

minimum_speech_minutes: 0.9
minimum_measured_share: 0.4
decimals: 0  # whole points, so that a score always lies inside its grade's range
grades: {A: 9, B: 7, C: 6, D: 0}
strength_from: 7
strength_from_instances: 3
highest_by_instances: {1: 7, 2: 8, 3: 9}
highest_off_plan: 9

dimensions:
  - id: phases
    name: {en: Teaching phases, zh: 教学环节}
    looks_at: {en: "An opening scenario, clear stages and smooth transitions.", zh: 情境导入，环节清晰，过渡自然。}
    criteria:
      - {id: opening, weight: 3}
      - {id: transitions, weight: 2}
      - {id: continuity, weight: 2.5}
      - {id: concept_order, weight: 1}
      - {id: closing, weight: 2.5}
      - {id: plan_steps, weight: 1}
      - {id: plan_timing, weight: 1}

  - id: content
    name: {en: Objectives and content, zh: 教学目标与内容}
    looks_at:
      en: Stated aims, emphasis on key points, fitting tasks and the character of the subject.
      zh: 目标明确，重点突出，任务适宜，体现学科特点。
    criteria:
      - {id: objectives, weight: 2.5}
      - {id: emphasis, weight: 2}
      - {id: tasks, weight: 2}
      - {id: subject_focus, weight: 2}
      - {id: on_topic, weight: 1.5}
      - {id: coverage, weight: 1.5}
      - {id: objectives_taught, weight: 1}
      - {id: key_point_time, weight: 1}
    suggestions: [misconception, key_point]

  - id: methods
    name: {en: Process and methods, zh: 教学过程与方法}
    looks_at:
      en: Methods that suit the content, allow for individual differences and motivate.
      zh: 方法切合内容，照顾个别差异，激发学习动机。
    criteria:
      - {id: examples, weight: 2.5}
      - {id: explanations, weight: 2}
      - {id: guidance, weight: 2.5}
      - {id: group_work, weight: 1}
      - {id: differences, weight: 1}
      - {id: gestures, weight: 0.7}
      - {id: circulating, weight: 0.7}
      - {id: class_activity, weight: 0.7}

  - id: interaction
    name: {en: Teacher–student interaction, zh: 师生互动}
    looks_at: {en: "Questions that prompt thought, praise and prompt correction.", zh: 以提问促进思考，鼓励表扬，及时纠错。}
    criteria:
      - {id: questions, weight: 2.5}
      - {id: open_questions, weight: 3}
      - {id: wait_time, weight: 1}
      - {id: checking, weight: 1}
      - {id: inviting, weight: 1.5}
      - {id: responses, weight: 1.5}
      - {id: follow_up, weight: 1}
      - {id: pupil_answers, weight: 1}
      - {id: hands_raised, weight: 1}
