# The teaching skills that micro-teaching practises one at a time: `--rubric micro-teaching`.
# Model-written after the usual list of skills; no faculty has adopted it.
format_version: 2
name: {en: Micro-teaching skills rubric, zh: 微格教学技能评价量规}

dimensions:
  - id: lead_in
    name: {en: Leading in, zh: 导入技能}
    looks_at: {en: A way in that leads to a clear aim., zh: 导入自然，目标明确。}
    criteria:
      - {id: opening, weight: 3}
      - {id: objectives, weight: 2}
    for_trainer:
      - id: relevance
        name: {en: Fit of the lead-in, zh: 导入是否贴切}
        look_for: {en: "It suits these pupils, is brief, and raises the lesson's own question.", zh: 符合学情，用时得当，能引出本课的问题。}

  - id: explaining
    name: {en: Explaining, zh: 讲解技能}
    looks_at: {en: "Connected explanation, with reasons, examples and emphasis.", zh: 条理清楚，说理举例，突出重点。}
    criteria:
      - {id: explanations, weight: 2}
      - {id: examples, weight: 2}
      - {id: emphasis, weight: 1.5}
      - {id: continuity, weight: 1.5}
      - {id: concept_order, weight: 1}
      - {id: subject_focus, weight: 1.5}
      - {id: on_topic, weight: 1}
      - {id: coverage, weight: 1}
      - {id: key_point_time, weight: 1}
      - {id: pace, weight: 0.7}
      - {id: gestures, weight: 0.7}
    suggestions: [misconception, key_point]
    for_trainer:
      - id: accuracy
        name: {en: Correct content, zh: 内容的科学性}
        look_for: {en: "Definitions, reasoning and notation are free of error.", zh: 概念、推理和符号没有错误。}

  - id: questioning
    name: {en: Questioning, zh: 提问技能}
    looks_at: {en: "Questions that prompt thought, time to think, and a reply to each answer.", zh: 问题有启发性，留出思考时间，及时理答。}
    criteria:
      - {id: questions, weight: 2}
      - {id: open_questions, weight: 3}
      - {id: higher_order, weight: 1}
      - {id: guidance, weight: 1.5}
      - {id: wait_time, weight: 1}
      - {id: responses, weight: 1.5}
      - {id: follow_up, weight: 1}
      - {id: hands_raised, weight: 1}

  - id: structure
    name: {en: Organising and closing, zh: 组织与结束技能}
    looks_at: {en: "Signposts, practice, checks and a summary.", zh: 过渡清楚，有练习、有检查、有小结。}
    criteria:
      - {id: transitions, weight: 2}
      - {id: tasks, weight: 2}
      - {id: checking, weight: 1}
      - {id: closing, weight: 3}
      - {id: plan_steps, weight: 1}
      - {id: plan_timing, weight: 1}
      - {id: circulating, weight: 0.7}
      - {id: class_activity, weight: 0.7}

  - id: presence
    name: {en: Manner and board work, zh: 教态与板书}
    for_trainer:
      - id: manner
        name: {en: Manner, zh: 教态}
        look_for: {en: "Natural posture, and eye contact with the whole class.", zh: 仪态自然，目光照顾到全班。}
      - id: voice
        name: {en: Voice, zh: 语音语调}
        look_for: {en: "Clear, loud enough and varied.", zh: 发音清晰，音量合适，有抑扬顿挫。}
      - id: board
        name: {en: Board and slides, zh: 板书与课件}
        look_for: {en: "Legible, well laid out, and in step with the talk.", zh: 书写规范，布局合理，与讲解配合。}
