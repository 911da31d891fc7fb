# The trainee's PDF and Word file. They also use the report's own phrases.
handback.draft: {en: DRAFT, zh: 初稿}
handback.status.draft: {en: Not signed by a trainer. The scores are not final., zh: 未经指导教师签字，评分尚未确定。}
handback.status.changed:
  en: "Changed since {name} signed it on {when}, and not signed again."
  zh: "{name}于 {when} 签字后又有改动，尚未重新签字。"
handback.status.signed: {en: "Signed by {name} on {when}", zh: "指导教师{name}于 {when} 签字"}
handback.attempt: {en: "Attempt {n}", zh: "第 {n} 次试讲"}
handback.footer:
  en: Words in blue are the trainer's. The rest was drafted by a program, which can mishear and miscount.
  zh: 蓝色文字为指导教师所写。其余内容由程序生成，可能有听错或数错之处。

handback.scores: {en: Scores, zh: 评分}
handback.column.dimension: {en: Dimension, zh: 维度}
handback.column.score: {en: Score, zh: 得分}
handback.column.grade: {en: Grade, zh: 等级}
handback.column.whose: {en: Given by, zh: 评分来源}
handback.column.comment: {en: Comment, zh: 评语}
handback.column.item: {en: Item, zh: 项目}
handback.column.remark: {en: Remark, zh: 备注}
handback.by_trainer: {en: by the trainer, zh: 指导教师评定}
handback.by_program: {en: by the program, zh: 程序评分}
handback.trainer: {en: "Trainer:", zh: 指导教师：}
handback.changed: {en: "The program had given {score}.", zh: "程序原评 {score} 分。"}
handback.changed_comment:
  en: "The trainer changed this score. The program had given {score}, and wrote of that:"
  zh: "此项得分已由指导教师修改。程序原评 {score} 分，其评语为："
handback.criteria: {en: "From {n} of {total} criteria: {scores}", zh: "依据 {total} 项指标中的 {n} 项：{scores}"}
handback.trainer_alone: {en: The program gave no score here., zh: 程序未对此项评分。}
handback.why_unscored: {en: "The program gave no scores. {why}", zh: "程序未予评分。{why}"}
handback.overall: {en: The trainer's overall comment, zh: 指导教师总评}
handback.notes: {en: The trainer's comments at moments, zh: 指导教师的片段点评}
handback.pins: {en: Comments, zh: 点评}
handback.confirmed: {en: "Seen in the recording and confirmed: {what}.", zh: "经查看录像确认：{what}。"}
handback.items: {en: Judged by the trainer alone, zh: 由指导教师评定的项目}
handback.looks_for: {en: "What is looked for:", zh: 评价要点：}
handback.phases: {en: The lesson's phases, zh: 教学环节}

handback.classroom: {en: In the classroom, zh: 课堂行为}
handback.classroom_note:
  en: As a model read the picture. What is “not validated” has not been checked on real lessons.
  zh: 各项由模型根据画面判断。“未经验证”指尚未在真实课堂上检验。
handback.classroom_basis: {en: "Of the {length} that could be judged.", zh: "仅统计可判断的 {length}。"}
handback.teacher: {en: Teacher, zh: 教师}
handback.students: {en: Class, zh: 学生}
handback.validated: {en: "Validated:", zh: 已验证：}
handback.not_validated: {en: "Not validated:", zh: 未经验证：}

handback.shortened:
  en: Shortened to fit two pages. […] marks a cut, and some quotations may be left out. The Word report is whole.
  zh: 为排入两页已作删节：[…] 为删节处，部分引文可能略去。完整内容见 Word 版报告。
handback.missing: {en: "These are missing from this archive:", zh: 本压缩包缺少以下内容：}
handback.left_out_why: {en: "{name}: {why}", zh: "{name}：{why}"}
handback.left_out: {en: "{n} more in the Word report.", zh: "另有 {n} 项，见 Word 版报告。"}
handback.note.shortened: {en: The PDF was shortened to fit two pages. The Word file is whole., zh: PDF 已删节至两页，Word 文件内容完整。}
handback.note.no_font:
  en: "No font on this machine has some characters, so the PDF gives their codes: {characters}"
  zh: "本机字体缺少部分字符，PDF 中以编码代替：{characters}"
