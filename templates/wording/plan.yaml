plan.timed: {en: "Minutes planned for each step, against the minutes it took.", zh: 各环节的计划用时与实际用时对照。}
plan.no_minutes: {en: "The minutes that each step took. The plan gives none to compare with.", zh: 各环节的实际用时。教案未注明用时，无法对照。}
plan.untimed:
  en: The transcript has no times, so each step's share of all that was said stands in for its minutes.
  zh: 转写稿没有时间信息，因此以各环节讲话量所占的比例代替实际用时。
plan.estimates:
  en: Where a step is marked ≈, what was said does not show clearly where it begins and ends.
  zh: 标有 ≈ 的环节，从讲话内容难以确定起止，数字仅供参考。
plan.phases:
  en: These phases were found from the talk alone.
  zh: 以下环节仅根据课堂话语划分。
plan.rehearsal:
  en: The lesson is much shorter than its plan, so each step is judged by its share.
  zh: 本课远短于教案的计划用时，因此各环节按比例比较。
plan.picture: {en: The course of the lesson, zh: 课堂进程示意}
plan.the_plan: {en: Plan, zh: 教案}
plan.the_lesson: {en: Lesson, zh: 课堂}
plan.findings: {en: Where the lesson left its plan, zh: 课堂与教案不一致之处}
plan.to_check: {en: To check, zh: 有待核对}
plan.step: {en: Step, zh: 环节}
plan.planned: {en: Planned, zh: 计划}
plan.actual: {en: Actual, zh: 实际}
plan.talk_share: {en: Share of talk, zh: 讲话占比}
plan.starts: {en: Starts, zh: 起点}
plan.not_given: {en: not given, zh: 未注明}
plan.objectives: {en: Objectives in the plan, zh: 教案中的教学目标}
plan.objectives_note: {en: "Talk about one shows that it was taught, not that it was learnt.", zh: 相关话语说明教了，不代表学生已学会。}
plan.key_points: {en: Did the key points get the time?, zh: 重难点是否得到足够时间}
plan.key_points_note: {en: Two points may share the same minutes., zh: 同一段时间可能涉及多个要点。}

step.taught: {en: taught, zh: 已实施}
step.not_found: {en: not found, zh: 未找到}
step.unlinked: {en: not measured, zh: 未测量}
step.estimate: {en: estimate, zh: 估计}
step.unconfirmed: {en: not confirmed, zh: 未能确认}
step.unsure: {en: title may be misread, zh: 标题识别不确定}
step.moved: {en: out of order, zh: 顺序有调整}
step.over: {en: "{by} over", zh: "超时 {by}"}
step.short: {en: "{by} short", zh: "少用 {by}"}
step.again: {en: "{step} (again)", zh: "{step}（续）"}
step.unplanned: {en: Not in the plan, zh: 教案之外}
stage.phases: {en: Finding the phases, zh: 环节划分}

finding.not_found: {en: "Nothing in the lesson was found for “{step}”.", zh: "课堂中未找到“{step}”环节。"}
finding.unconfirmed:
  en: "Nothing that was said confirms “{step}”. It may have been left out; check where it was due:"
  zh: "课堂话语中没有“{step}”的迹象，可能未实施。请核对它应在的位置："
finding.over: {en: "“{step}” overran: {took} against the {due} planned.", zh: "“{step}”超时：计划 {due}，实际 {took}。"}
finding.short: {en: "“{step}” was cut short: {took} of the {due} planned.", zh: "“{step}”用时不足：计划 {due}，实际 {took}。"}
finding.over_share:
  en: "“{step}” took {took}; its share of the plan would be {due}."
  zh: "“{step}”用时 {took}，按教案的比例应为 {due}。"
finding.short_share:
  en: "“{step}” took only {took}; its share of the plan would be {due}."
  zh: "“{step}”仅用 {took}，按教案的比例应为 {due}。"
finding.moved: {en: "“{step}” was taught out of the plan's order.", zh: "“{step}”的顺序与教案不同。"}
finding.returned: {en: "The lesson came back to “{step}”.", zh: "课堂又回到了“{step}”。"}
finding.unplanned: {en: One stretch is like nothing in the plan., zh: 有一段内容与教案各环节都不相符。}
finding.not_heard: {en: "{kind} with no talk to show for it: {aim}", zh: "未找到相关话语的{kind}：{aim}"}
finding.partly_heard: {en: "{kind} taught only in part: {aim}", zh: "仅部分涉及的{kind}：{aim}"}
finding.touched_on: {en: "{kind} only touched on: {aim}", zh: "一带而过的{kind}：{aim}"}

inside.talk: {en: "Talk: teacher {teacher}", zh: "话语：教师 {teacher}"}
inside.pupils: {en: "pupils {pupils}", zh: "学生 {pupils}"}
inside.gestures: {en: "Gestures:", zh: 手势：}
inside.concepts: {en: "Concepts:", zh: 知识点：}
inside.questions: {en: "{n} question, {open} open|{n} questions, {open} open", zh: "提问 {n} 次，其中开放性问题 {open} 次"}
inside.no_questions: {en: No questions heard, zh: 未识别到提问}

aim.objective: {en: Objective, zh: 教学目标}
aim.key_point: {en: Key point, zh: 重点}
aim.difficult_point: {en: Difficult point, zh: 难点}
aim.heard: {en: Evidence found., zh: 有课堂证据。}
aim.partly_heard: {en: "Only in part. Never mentioned: {names}.", zh: "仅部分涉及，未提到：{names}。"}
aim.and: {en: "; ", zh: 、}
aim.not_heard: {en: No talk about this was found., zh: 未找到相关的课堂话语。}
aim.unobservable: {en: "Not measured: the talk cannot settle this.", zh: 未测量：仅凭话语无法判断。}
aim.dwelt_on: {en: Given time., zh: 有展开。}
aim.touched_on: {en: Only touched on., zh: 一带而过。}
aim.time: {en: "About {took}, or {share} of the lesson.", zh: "约 {took}，占全课 {share}。"}
aim.talk: {en: "About {share} of the talk.", zh: "约占全部话语的 {share}。"}

export.range: {en: Range, zh: 时间范围}
export.step: {en: Teaching_Process, zh: 教学过程}
export.rows: {en: Speech_Text, zh: 语音文本}
export.speaker: {en: Type, zh: 语音类型}
export.text: {en: Content, zh: 语音内容}
clip.strength: {en: "Strength: {title}", zh: "优点：{title}"}
clip.change: {en: "To change: {title}", zh: "建议：{title}"}
chapter.unconfirmed: {en: "Not confirmed: {title}", zh: "未能确认：{title}"}
