# The cohort's page, workbook and CSV file.
cohort.kind: {en: Cohort overview, zh: 班级总览}
cohort.home: {en: ← All lessons, zh: ← 全部课例}
cohort.xlsx: {en: Excel workbook, zh: Excel 工作簿}
cohort.count.reports: {en: Reports, zh: 份报告}
cohort.lessons: {en: "{n} lesson|{n} lessons", zh: "{n} 节课"}
cohort.empty: {en: No lesson has a report yet., zh: 还没有任何课例的报告。}
cohort.no_plan: {en: no plan, zh: 无教案}
cohort.and: {en: "; ", zh: ；}
cohort.trainer: {en: Trainer, zh: 指导教师}
cohort.program: {en: Program, zh: 程序}

cohort.status.draft: {en: Not signed, zh: 未签字}
cohort.status.signed: {en: Signed, zh: 已签字}
cohort.status.changed: {en: Changed since signing, zh: 签字后有改动}
cohort.status.failed: {en: Failed, zh: 失败}
cohort.status.ambiguous: {en: Pairing unclear, zh: 配对不明}
cohort.status.waiting: {en: Waiting, zh: 待处理}
cohort.status.unpaired: {en: File not used, zh: 文件未使用}
cohort.problems.failed: {en: "{n} lesson failed|{n} lessons failed", zh: "{n} 节课处理失败"}
cohort.problems.ambiguous:
  en: "{n} lesson was not run, as it is unclear which files are its own|{n} lessons were not run, as it is unclear which files are theirs"
  zh: "{n} 节课因文件配对不明而未处理"
cohort.problems.waiting: {en: "{n} lesson has not been run yet|{n} lessons have not been run yet", zh: "{n} 节课尚未处理"}
cohort.problems.unpaired: {en: "{n} file belongs to no lesson|{n} files belong to no lesson", zh: "{n} 个文件不属于任何一节课"}

cohort.group: {en: "Group {n}", zh: "第 {n} 组"}
cohort.rubric.unnamed: {en: Rubric not recorded, zh: 未记录量规}
cohort.differs.rubric: {en: "not group 1's rubric", zh: 量规与第 1 组不同}
cohort.differs.models: {en: "not group 1's models or release", zh: 模型或版本与第 1 组不同}
cohort.judge: {en: "judged by {model}", zh: "评审模型 {model}"}
cohort.judge_failed: {en: the judge failed, zh: 评审模型未能完成}
cohort.split:
  en: "{n} trainee has lessons in different groups, between which no progress is shown: {names}|{n} trainees have lessons in different groups, between which no progress is shown: {names}"
  zh: "{n} 名师范生的课分属不同的组，组与组之间不比较进步：{names}"
cohort.about.groups:
  en: Lessons scored with different rubrics or models are in different groups, and are not ranked, averaged or compared together.
  zh: 用不同量规或模型评分的课分列各组，不放在一起排序、平均或比较。
cohort.about.empty:
  en: An empty cell was not measured. It is not zero. A mean needs a score in every dimension.
  zh: 空白单元格表示未测量，不是零分。各维度都有得分时才计算平均分。
cohort.about.scores:
  en: A score is the trainer's where there is one, and otherwise the program's draft.
  zh: 指导教师给出分数的，以其分数为准；其余为程序的初评。
cohort.about.links:
  en: A name opens the program's draft, which does not show the trainer's scores or comments. Those are in the app, and in the PDF and Word reports.
  zh: 点击姓名打开的是程序的初评，不含指导教师的评分和评语。这些内容请在网页应用或 PDF、Word 报告中查看。
cohort.about.edits:
  en: Marks typed into this file do not reach the reports. Change scores in the app (mmtba serve).
  zh: 在本文件中填写的分数不会写入报告。请在网页应用（mmtba serve）中改分。

cohort.alike: {en: Like for like., zh: 同口径比较。}
cohort.alike.rule:
  en: A criterion that needs a plan, a picture, times or pupils counts in comparisons only if it was measured in every lesson.
  zh: 需要教案、画面、时间信息或学生在场的指标，只有每节课都测到时，才用于比较。
cohort.alike.own:
  en: Sorting, distributions and the order of looking follow this. No lesson's own score is changed, and a trainer's is compared as given.
  zh: 排序、分布和查看顺序均按此计算，各课自己的得分不变，指导教师的评分按原分比较。
cohort.alike.count: {en: "{n} criterion is left out|{n} criteria are left out", zh: "有 {n} 项指标不参与比较"}
cohort.alike.names: {en: "Left out: {names}.", zh: "不参与比较：{names}。"}
cohort.alike.criterion:
  en: "{name} ({need}): measured in {measured} of {of}"
  zh: "{name}（{need}）：{of} 节中测到 {measured} 节"
cohort.alike.lacking: {en: "not in ", zh: "未测到："}
cohort.alike.legend: {en: like for like, zh: 同口径得分}
cohort.alike.beside: {en: " ({score} like for like)", zh: "（同口径 {score}）"}
cohort.need.plan: {en: plan, zh: 教案}
cohort.need.picture: {en: picture, zh: 画面}
cohort.need.times: {en: times, zh: 时间信息}
cohort.need.pupils: {en: pupils, zh: 学生}

cohort.first: {en: Look at first, zh: 优先查看}
cohort.first.all: {en: "All {n}, in order", zh: "按顺序查看全部 {n} 节"}
cohort.first.none: {en: No unsigned lesson stands out., zh: 未签字的课中没有需要优先查看的。}
cohort.reason.changed: {en: Changed since signing, zh: 签字后有改动}
cohort.reason.moments: {en: "{n} moment to check|{n} moments to check", zh: "{n} 个片段待核实"}
cohort.reason.incomplete: {en: "Failed: {stages}", zh: "未能完成：{stages}"}
cohort.reason.mismatch: {en: "The plan seems to be another lesson's", zh: 教案似乎不是这节课的}
cohort.reason.twin: {en: "Made from the same file as {name}", zh: "与“{name}”用的是同一个文件"}
cohort.reason.outdated: {en: Corrections not applied yet, zh: 更正尚未生效}
cohort.reason.warnings: {en: "{n} warning|{n} warnings", zh: "{n} 条提醒"}
cohort.reason.low: {en: "Low: {scores}", zh: "低分：{scores}"}
cohort.reason.borderline: {en: "Borderline: {scores}", zh: "临界：{scores}"}
cohort.reason.judge: {en: "Judge and rubric disagree: {scores}", zh: "评审模型与量规分歧：{scores}"}
cohort.reason.nothing: {en: Nothing could be scored, zh: 各维度均未能评分}
cohort.reason.unscored: {en: "Not scored: {scores}", zh: "未评分：{scores}"}
cohort.reason.unmeasured: {en: "{n} of {total} criteria not measured", zh: "{total} 项指标中 {n} 项未测量"}

cohort.median: {en: "Median {value}", zh: "中位数 {value}"}
cohort.unscored: {en: "{n} not scored", zh: "{n} 节未评分"}
cohort.bin: {en: "{name}: {score}", zh: "{name}：{score} 分"}
cohort.clear: {en: Show all scores again, zh: 取消此筛选}
cohort.search: {en: "Find a trainee, title or topic", zh: 查找姓名、标题或课题}
cohort.all: {en: All lessons, zh: 全部}
cohort.middle: {en: Median and middle half, zh: 中位数及中间一半}
cohort.was: {en: "was {score}", zh: "原 {score}"}
cohort.legend.own: {en: "the trainer's score", zh: 指导教师评分}
cohort.legend.low: {en: lowest grade, zh: 最低等级}
cohort.legend.none: {en: not measured, zh: 未测量}
cohort.shown: {en: "{shown} of {total} shown", zh: "共 {total} 行，已显示 {shown} 行"}
cohort.more: {en: Show more, zh: 显示更多}
cohort.progress: {en: Progress between attempts, zh: 各次试讲之间的变化}
cohort.progress.alike:
  en: Criteria that need a plan, a picture, times or pupils count only if both attempts have them; a score in brackets is without the others.
  zh: 需要教案、画面、时间信息或学生在场的指标，两次都测到才计入；括号内为同口径得分。
cohort.progress.note:
  en: A change of one point may be the topic's doing, or that of who scored it.
  zh: 一分之差也可能来自课题或评分者的不同。

cohort.indicator.minutes: {en: Length (min), zh: 时长（分）}
cohort.indicator.teacher_talk: {en: Teacher talk, zh: 教师话语占比}
cohort.indicator.questions: {en: Questions a minute, zh: 每分钟提问}
cohort.indicator.open_questions: {en: Open questions, zh: 开放提问占比}
cohort.indicator.wait: {en: Wait time (s), zh: 候答（秒）}
cohort.indicator.telling: {en: Longest telling (s), zh: 最长讲授（秒）}
cohort.indicator.characters: {en: Char. a minute, zh: 语速（字/分）}
cohort.indicator.words: {en: Words a minute, zh: 语速（词/分）}
cohort.indicator.coverage: {en: Concepts covered, zh: 知识点覆盖}
cohort.indicator.steps: {en: Plan steps found, zh: 教案环节落实}
cohort.indicator.gesturing: {en: Time with gestures, zh: 手势时间占比}

cohort.sheet.lessons: {en: Lessons, zh: 课例}
cohort.sheet.distributions: {en: Distributions, zh: 分布}
cohort.sheet.progress: {en: Progress, zh: 进步}
cohort.sheet.criteria: {en: Criteria, zh: 指标得分}
cohort.sheet.problems: {en: Failures, zh: 未完成}
cohort.sheet.about: {en: About, zh: 说明}
cohort.column.name: {en: Trainee or lesson, zh: 师范生或课例}
cohort.column.trainee: {en: Trainee, zh: 师范生}
cohort.column.attempt: {en: Attempt, zh: 试讲次数}
cohort.column.folder: {en: Lesson, zh: 课例}
cohort.column.title: {en: Title, zh: 标题}
cohort.column.status: {en: Status, zh: 状态}
cohort.column.group: {en: Group, zh: 组}
cohort.column.turn: {en: Look at first, zh: 查看顺序}
cohort.column.why: {en: Why, zh: 原因}
cohort.column.signed_by: {en: Signed by, zh: 签字人}
cohort.column.signed_at: {en: Signed on, zh: 签字时间}
cohort.column.subject: {en: Subject, zh: 学科}
cohort.column.topic: {en: Topic, zh: 课题}
cohort.column.warnings: {en: Warnings, zh: 提醒}
cohort.column.files: {en: Files, zh: 文件}
cohort.column.mean: {en: Mean, zh: 平均分}
cohort.column.file: {en: File, zh: 源文件}
cohort.column.alike: {en: "{name}: like for like", zh: "{name}：同口径"}
cohort.column.own: {en: "{name}: own scores", zh: "{name}：各课原得分"}
cohort.column.left_out: {en: "Left out, as only one attempt has them", zh: 仅一次测到而未计入的指标}
cohort.column.needs: {en: Left out for want of, zh: 因缺少而未计入}
cohort.column.grade: {en: "{name}: grade", zh: "{name}：等级"}
cohort.column.whose: {en: "{name}: given by", zh: "{name}：评分来源"}
cohort.column.machine: {en: "{name}: program's score", zh: "{name}：程序评分"}
cohort.column.change: {en: "{name}: change", zh: "{name}：变化"}
cohort.column.from: {en: From attempt, zh: 前一次}
cohort.column.to: {en: To attempt, zh: 后一次}
cohort.column.from_folder: {en: From lesson, zh: 前一课例}
cohort.column.to_folder: {en: To lesson, zh: 后一课例}
cohort.column.measure: {en: Measure, zh: 项目}
cohort.column.count: {en: Lessons measured, zh: 已测量课数}
cohort.column.unmeasured: {en: Not measured, zh: 未测量课数}
cohort.column.lowest: {en: Lowest, zh: 最低}
cohort.column.lower_quartile: {en: Lower quartile, zh: 下四分位数}
cohort.column.median: {en: Median, zh: 中位数}
cohort.column.upper_quartile: {en: Upper quartile, zh: 上四分位数}
cohort.column.highest: {en: Highest, zh: 最高}
cohort.column.scoring: {en: "Scoring {score}", zh: "{score} 分段"}
