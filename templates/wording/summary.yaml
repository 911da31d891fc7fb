# Every phrase has both languages. {name} is filled in; "one|many" is chosen by {n}.
page.kind: {en: Lesson report, zh: 课堂教学评价报告}
page.draft: {en: Draft, zh: 初稿}
page.draft_why: {en: "The program's scores, for a trainer to confirm or change", zh: 程序初评，以指导教师签字的评分为准}
page.reviewed: {en: "This page is the program's draft, without the trainer's scores and comments.", zh: 本页是程序的初评，不含指导教师的评分和评语。}
page.reviewed.signed: {en: "{name} has signed the final report.", zh: "正式报告已由{name}签字。"}
page.reviewed.own: {en: "The trainer's scores:", zh: 指导教师的评分：}
page.reviewed.same: {en: No score was changed., zh: 各项得分未作改动。}
page.partly_calibrated: {en: "Only {n} of {total} scores are calibrated", zh: "{total} 项得分中仅 {n} 项已校准"}
page.calibrated: {en: Calibrated, zh: 已校准}
page.calibrated_how:
  en: "On {n} graded lessons, to within {error} points on average. A trainer confirms"
  zh: "依据 {n} 节课的评分，平均误差不超过 {error} 分，仍须指导教师确认"
page.topic: {en: "Topic: {name}", zh: "课题：{name}"}
page.guessed_topic: {en: "Likely topic: {name}", zh: "课题（推测）：{name}"}
page.length: {en: "{length}", zh: "时长 {length}"}
page.lines: {en: "{n} line, without times|{n} lines, without times", zh: "共 {n} 句，无时间信息"}
page.transcript_only: {en: No recording, zh: 无录音录像}
page.sound_only: {en: Sound only, zh: 仅有录音}
page.picture_only: {en: No sound, zh: 录像无声音}
page.gaps: {en: "{n} thing not measured|{n} things not measured", zh: "{n} 项未能测量"}
page.warning: {en: Warning, zh: 提醒}
page.more_warnings: {en: "{n} more warning|{n} more warnings", zh: "另有 {n} 条提醒"}
page.incomplete: {en: This report is incomplete., zh: 本报告不完整。}
page.failed: {en: "Failed: {stage}.", zh: "“{stage}”未能完成。"}
page.failure_details: {en: See why, zh: 查看原因}
page.contents: {en: Contents, zh: 目录}
page.comma: {en: ", ", zh: 、}
page.footer:
  en: Made automatically, so it can be wrong. Open the evidence before you rely on a score.
  zh: 本报告由程序自动生成，可能有误。采用评分之前，请先核对相应的课堂依据。
skip.lesson: {en: Skip to the lesson, zh: 跳到课堂回看}
skip.dimensions: {en: Skip to the scores in detail, zh: 跳到分项评价}

section.summary: {en: Overview, zh: 总评}
section.lesson: {en: The lesson, zh: 课堂回看}
section.dimensions: {en: Scores in detail, zh: 分项评价}
section.plan: {en: Plan and timing, zh: 教案与用时}
section.concepts: {en: Concepts, zh: 知识点}
section.gestures: {en: Gestures, zh: 教师手势}
section.limits: {en: What was not measured, zh: 未能测量的内容}
section.methods: {en: How this was made, zh: 模型与设置}

subject.math: {en: Mathematics, zh: 数学}
subject.it: {en: Information technology, zh: 信息技术}
summary.strengths: {en: What went well, zh: 教学亮点}
summary.changes: {en: What to change next time, zh: 改进建议}

score.none: {en: Not scored, zh: 未评分}
score.unmeasured: {en: Not measured, zh: 未测量}
score.partial: {en: "From {n} of {total} criteria", zh: "依据 {total} 项指标中的 {n} 项"}
score.how:
  en: Each score is the weighted mean of the criteria that could be measured, rounded.
  zh: 各维度得分由已测量的指标加权平均，再四舍五入得出。
score.weight: {en: "weight {share}, adds {points}", zh: "权重 {share}，计 {points} 分"}
score.left_to_trainer: {en: Left to the trainer, zh: 由指导教师评定}
score.calibrated:
  en: "Calibrated: the weighted mean is rescaled to a trainer's grades of {n} lessons. On lessons left out of the fit it was off by {error} points on average, against {constant} for giving all one score."
  zh: "已校准：加权平均分已按指导教师对 {n} 节课的评分换算。在未参与拟合的课上平均相差 {error} 分，一律给同一分数则相差 {constant} 分。"
score.not_calibrated:
  en: "Still a draft. The weighted mean is rescaled to a trainer's grades of {n} lessons, but did not clearly beat giving all one score: off by {error} points on average, against {constant}."
  zh: "仍为初稿。加权平均分已按指导教师对 {n} 节课的评分换算，但未明显优于一律给同一分数：平均相差 {error} 分，后者为 {constant} 分。"
standing.short: {en: "Above {lower} of {lessons} {group}", zh: "高于 {lessons} 节{group}中的 {lower} 节"}
standing.how:
  en: "The bars show real lessons scored by this rubric, from their transcripts alone. {about}"
  zh: "柱状图是真实课例按本量规、仅凭转写稿得到的分数。{about}"
evidence.also: {en: also, zh: 另见}
evidence.more: {en: "{n} more moments", zh: "另有 {n} 处依据"}

unit.minutes: {en: "{n} min", zh: "{n} 分钟"}

# These say what is missing. Its cause, where that is not plain, is in report.not_measured.
absent.why: {en: See why, zh: 查看原因}
absent.scores: {en: This lesson was not scored., zh: 本节课未评分。}
absent.strengths: {en: The evidence is not enough to single out a strength., zh: 现有依据不足以指出明确的亮点。}
absent.changes: {en: The evidence points to no specific change., zh: 从现有依据看，暂无具体的改进建议。}
absent.plan: {en: There is no lesson plan to compare with., zh: 没有可供对照的教案。}
absent.steps: {en: No steps could be read from the plan., zh: 未能从教案中读出教学环节。}
absent.failed: {en: This part of the analysis failed., zh: 这项分析未能完成。}
absent.links: {en: The plan's steps could not be placed in this lesson., zh: 教案各环节未能与本节课对应。}
absent.speech: {en: No speech was transcribed., zh: 没有转写出讲话内容。}
absent.speakers: {en: Teacher and pupils were not told apart., zh: 未区分教师与学生。}
absent.picture: {en: "There is no picture, so gestures were not measured.", zh: 没有画面，未测量手势。}
absent.gestures: {en: Gestures could not be measured in this recording., zh: 未能从这段录像中测量手势。}
absent.concepts: {en: No subject concepts were recognised., zh: 未识别出学科知识点。}
absent.coverage:
  en: Coverage was not measured, as there is no list of expected concepts to compare with.
  zh: 没有可供对照的应讲知识点，未测量覆盖情况。
