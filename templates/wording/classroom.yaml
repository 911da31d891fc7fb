section.classroom: {en: The class, zh: 学生与课堂行为}
stage.classroom: {en: Watching the class, zh: 课堂行为识别}
stage.crossings: {en: The class beside questions and steps, zh: 课堂行为与提问、环节的对照}
absent.pupils: {en: No pupils are in view., zh: 画面中没有学生。}
absent.no_picture: {en: "There is no picture, so no pupils are in view.", zh: 没有视频画面，无法看到学生。}
absent.classroom: {en: The pupils were not looked at for this report., zh: 本报告未分析画面中的学生。}
class.validated: {en: validated, zh: 已验证}
class.not_validated: {en: not validated, zh: 未验证}
class.not_measured: {en: not measured, zh: 未测量}
lane.teacher_states: {en: Teacher, zh: 教师行为}
lane.class_states: {en: Class, zh: 学生行为}
lane.counts: {en: Pupils counted, zh: 学生人数}

classroom.lead:
  en: About {pupils} pupils are usually in view, and they were counted once.|About {pupils} pupils are usually in view, and they were counted at {n} moments.
  zh: 画面中通常约有 {pupils} 名学生，共在 {n} 个时刻作了清点。
classroom.counts_only:
  en: Nobody is identified, and nothing here measures attention or feeling.
  zh: 只统计人数，不识别身份，也不评判注意力或情绪。
classroom.set_aside:
  en: >-
    1 moment is set aside for the trainer to check in the review app. It is not a finding, and counts in no score.|{n}
    moments are set aside for the trainer to check in the review app. They are not findings, and count in no score.
  zh: 有 {n} 个片段留待指导教师在审阅程序中核对。这些片段不是结论，也不计入得分。
classroom.not_found: {en: "Not found, or not measured:", zh: 未发现或未测量：}
classroom.rests_on: {en: "Rests on:", zh: 依据：}

camera.label: {en: The camera on the pupils, zh: 学生机位}
camera.later:
  en: A second camera, {file}, shows the pupils from {start} to {end}. It starts {seconds} s after the main recording.
  zh: 第二机位（{file}）拍摄了 {start} 至 {end} 的学生画面，比主录像晚 {seconds} 秒开始。
camera.earlier:
  en: A second camera, {file}, shows the pupils from {start} to {end}. It starts {seconds} s before the main recording.
  zh: 第二机位（{file}）拍摄了 {start} 至 {end} 的学生画面，比主录像早 {seconds} 秒开始。
camera.sound: {en: The offset was found from the sound., zh: 时间差根据声音对齐得出。}
camera.given: {en: "The offset was given, not measured.", zh: 时间差为用户指定，未经测量。}
camera.unplayable:
  en: The second camera's recording is missing, or this browser cannot play it.
  zh: 第二机位的录像缺失，或此浏览器无法播放。

hands.title: {en: Hands raised after questions, zh: 提问后的举手情况}
hands.lead:
  en: The class was looked at after 1 question, and a tenth or more had a hand up after {raised}.|The class was looked at after {n} questions, and a tenth or more had a hand up after {raised} of them.
  zh: 查看了 {n} 个提问之后的学生画面，其中 {raised} 个看到十分之一及以上的学生举手。
hands.not_looked:
  en: After 1 question the class was not looked at, so nothing is known of its hands.|After {n} questions the class was not looked at, so nothing is known of their hands.
  zh: 有 {n} 个提问之后未查看学生画面，举手情况不明，不按无人举手计。
hands.some: {en: "1 hand among {pupils} pupils at {time}|{n} hands among {pupils} pupils at {time}", zh: "{time} 时，{pupils} 人中 {n} 人举手"}
hands.none: {en: "No hand seen among {pupils} pupils at {time}", zh: "{time} 时，{pupils} 人中未看到举手"}
hands.answered: {en: "; a pupil answered", zh: ，有学生作答}
hands.not_printed: {en: The other questions are in the on-screen report., zh: 其余提问见电子版报告。}
hands.no_questions: {en: No question was heard., zh: 未听到提问。}
hands.untimed: {en: "Not measured: there is no timed speech to place the questions by.", zh: 未测量：没有带时间的语音，无法确定提问的时刻。}
hands.unmeasured: {en: "Not measured: raised hands were not looked for.", zh: 未测量：未识别举手。}

practice.title: {en: Circulating during practice, zh: 练习时的巡视}
practice.stretch: {en: Practice, zh: 练习时段}
practice.seen: {en: The class works or discusses, zh: 学生读写或讨论}
practice.circulated: {en: "Among the class for {length} of the {seen} in view", zh: "可见的 {seen}中，有 {length}在学生中间"}
practice.stayed: {en: "Not seen to circulate in the {seen} in view", zh: "可见的 {seen}中未见巡视"}
practice.unknown: {en: "Not known: in view for only {seen}", zh: "无法判断：教师仅可见 {seen}"}
practice.none:
  en: No step is practice, and the class was not seen to work for half a minute.
  zh: 没有练习环节，也未看到学生连续读写或讨论达半分钟。
practice.unmeasured: {en: "Not measured: the teacher's place among the class is not known.", zh: 未测量：无法判断教师是否在学生中间。}

steps.title: {en: What the class did in each step, zh: 各环节中的师生行为}
steps.lead:
  en: Shares of the time that each was in view during the step, from 5% up. A figure opens its longest run.
  zh: 按各环节中学生、教师各自的可见时间计算，不足 5% 的不列出。点击数字可打开最长的一段。
steps.none: {en: "Not measured: no step or phase has times.", zh: 未测量：没有带时间的教学环节。}
steps.unseen: {en: Not in view, zh: 不在画面中}
steps.partly: {en: "In view for {length}", zh: "可见 {length}"}
steps.unsure: {en: its place is unsure, zh: 位置不确定}

counts.title: {en: Pupils counted over time, zh: 各时刻的学生行为人数}
counts.pupils: {en: In view, zh: 画面中的学生}
counts.most: {en: "{name}, up to {n}", zh: "{name}（最多 {n} 人）"}
counts.at: {en: "{time}, 1 pupil|{time}, {n} pupils", zh: "{time}，{n} 人"}
counts.none: {en: None seen, zh: 未看到}
counts.legend:
  en: Taller means more pupils, on each row's own scale. Where the first row is blank, nobody was counted
  zh: 色块越高人数越多，各行比例不同；第一行空白处未作清点

states.title: {en: What the teacher and the class were doing, zh: 师生的整体状态}
states.lead:
  en: SCB's whole-frame classes, as shares of the time in view. The class's state between two counts is an estimate. The timeline shows them in order.
  zh: 按 SCB 的整帧类别判定，占比按可见时间计算。两次清点之间的学生状态为估计值。先后顺序见时间轴。
states.teacher: {en: Teacher, zh: 教师}
states.students: {en: Class, zh: 学生}
states.teacher.unseen: {en: The teacher was not seen., zh: 未看到教师。}
states.students.unseen: {en: The class's state could not be told., zh: 无法判定学生的整体状态。}

edunet.title: {en: EduNet's classes, zh: EduNet 行为类别}
edunet.lead:
  en: Shares of the windows in view that hold each class. A window can hold several. “Positive” and “negative” are EduNet's own groups, not a verdict.
  zh: 出现各类行为的时间窗占可见时间窗的比例，一个时间窗可含多类。“正向”“负向”是 EduNet 的分组，不是对本课的评价。
edunet.teacher: {en: "Teacher, positive", zh: 教师，正向}
edunet.students: {en: "Pupils, positive", zh: 学生，正向}
edunet.teacher.unseen: {en: The teacher was seen in no window., zh: 各时间窗中均未看到教师。}
edunet.students.unseen: {en: The pupils were seen in no window., zh: 各时间窗中均未看到学生。}
edunet.no_negative:
  en: The negative classes, four of the teacher's and four of the pupils', are not measured. They need a model trained and validated on them.
  zh: 负向类别（教师、学生各四类）未测量，须使用经专门训练并通过验证的模型。
edunet.negative:
  en: The negative classes, four of the teacher's and four of the pupils', are never shown on this page or scored. Only a trainer can confirm one.
  zh: 负向类别（教师、学生各四类）不在本页显示，也不计入得分，只能由指导教师核实。

trust.title: {en: How far each class can be trusted, zh: 各类别的可信程度}
trust.lead:
  en: “Validated” means that it passed a test on real data that it was not fitted to. The figure says how well, and it still makes mistakes. A class that is not validated never lowers a score.
  zh: “已验证”指在未参与训练的真实数据上通过了检验，准确程度见各项数字，仍可能出错。未验证的类别不会降低得分。
trust.box: {en: Pupils counted, zh: 学生行为人数}
trust.teacher: {en: The teacher's states, zh: 教师的整体状态}
trust.students: {en: The class's states, zh: 学生的整体状态}
trust.edunet: {en: EduNet's classes, zh: EduNet 行为类别}
trust.model: {en: "From the model {name}.", zh: "来自模型 {name}。"}
trust.separator: {en: ", ", zh: 、}
