# Reasons, notes on evidence and joining words, for any rubric.
no_speech:
  en: No speech by the teacher was found, so there is nothing to score.
  zh: 未检测到教师的讲话，无法评分。
little_speech:
  en: The teacher's words, repeats aside, take only about {seconds:a second|# seconds} at a usual pace. A score needs at least {needed} seconds.
  zh: 教师的讲话按一般语速只合约 {seconds} 秒（重复内容不计），至少需要 {needed} 秒才能评分。
little_measured:
  en: "Too little could be measured to give a score. Not measured: {names}."
  zh: 可测量的指标太少，不予评分。未测量的有：{names}。
too_short:
  en: The lesson is too short to judge this, so it is left out of the score.
  zh: 课时较短，不足以判断，不计入得分。
no_plan:
  en: There was no plan to compare with, so this is left out of the score.
  zh: 没有可对照的教案，不计入得分。
other_plan:
  en: The plan seems to be for another lesson, so nothing is scored against it.
  zh: 教案与本课内容不符，不据此评分。
unsure_steps:
  en: The plan's steps could not be placed surely enough to score by.
  zh: 教案各环节在课中的位置不够确定，不计入得分。
no_planned_minutes:
  en: The plan does not give minutes for its steps, so this is left out of the score.
  zh: 教案未标注各环节用时，不计入得分。
no_times:
  en: The transcript has no times, so this is left out of the score.
  zh: 转写稿没有时间信息，不计入得分。
starts_midway:
  en: The first words take up something said earlier, so the recording seems to start mid-lesson and this is left out of the score.
  zh: 开头的话承接着此前的内容，记录似从课中开始，不计入得分。
stops_midway:
  en: The recording seems to stop before the lesson does, so this is left out of the score.
  zh: 记录似在下课之前中止，不计入得分。
part_of_lesson:
  en: The recording seems to hold only part of the lesson, so it is not scored against the whole plan.
  zh: 记录似乎只是一节课的一部分，不按整份教案评分。
no_topic:
  en: The topic could not be placed surely in a subject graph, so this is left out of the score.
  zh: 未能在学科知识图谱中确定本课主题，不计入得分。
no_planned_concepts:
  en: Too few of the plan's concepts are in a subject graph, so this is left out of the score.
  zh: 教案中能对应到知识图谱的知识点太少，不计入得分。
no_gestures:
  en: The teacher was not seen, so this is left out of the score.
  zh: 没有教师画面，不计入得分。
few_gestures:
  en: The teacher was not seen for the {needed} seconds needed, so this is left out of the score.
  zh: 教师画面不足 {needed} 秒，不计入得分。
no_class:
  en: No class was seen, so this is left out of the score.
  zh: 没有学生画面，不计入得分。
class_unmeasured:
  en: This could not be read from the picture and the speech given, so it is left out of the score.
  zh: 现有的画面和语音无法用于此项测量，不计入得分。
few_looks:
  en: The class was looked at after too few questions, so this is left out of the score.
  zh: 提问后查看学生画面的次数太少，不计入得分。
no_practice:
  en: Too little practice was found with the teacher in view, so this is left out of the score.
  zh: 能看到教师的练习时段太短或没有，不计入得分。
few_steps_seen:
  en: The class was seen in fewer than two steps with sure boundaries, so this is left out of the score.
  zh: 起止位置确定且能看到学生的环节不足两个，不计入得分。
validated:
  en: Finding this in the picture is validated on real data.
  zh: 此项画面识别已用真实数据验证。
not_validated:
  en: Finding this in the picture is not validated on real data.
  zh: 此项画面识别未经真实数据验证。
credited:
  en: It counts only where it raises the score, as it does here.
  zh: 此项只加分、不扣分，本课已计入。
not_credited:
  en: It counts only where it raises the score, so it is left out here.
  zh: 此项只加分、不扣分，本课未计入。
no_pupils:
  en: There is no sign of pupils taking part, so this is left out of the score.
  zh: 未发现有学生参与的迹象，不计入得分。
pupils_unheard:
  en: Pupils were not heard often enough to score this.
  zh: 记录到的学生发言太少，不计入得分。
no_aims:
  en: The plan states none that talk could show, so this is left out of the score.
  zh: 教案未写明可从话语判断的此类内容，不计入得分。
few_links:
  en: Too few of the lesson's concepts build on one another to judge their order.
  zh: 本课有先后依赖关系的知识点太少，无法判断顺序，不计入得分。
no_pauses:
  en: The times do not show when the teacher stopped speaking, so this is left out of the score.
  zh: 时间信息看不出教师何时停顿，不计入得分。
few_questions:
  en: Too few open questions were heard to judge this, so it is left out of the score.
  zh: 识别到的开放性提问太少，不足以判断，不计入得分。
speakers_unsure:
  en: Pupils' lines were only guessed from their wording, which misses too many to score by.
  zh: 学生发言仅凭措辞推测，遗漏较多，不计入得分。
for_trainer:
  en: Only a person can judge this, so it is left to the trainer and never scored.
  zh: 此项只能由人判断，留待指导教师评定，程序不予评分。
speakers_unknown:
  en: Teacher and pupils were not told apart, so all speech was taken as the teacher's and pupils' answers are not scored.
  zh: 未区分教师与学生，所有话语都按教师的话处理，学生表达不计入得分。
aftertalk:
  en: The lesson was taken to end at “{quote}”. What follows ({count:one sentence|# sentences}) seems to be comments or chatter, and is left out of the scores and concepts.
  zh: 以“{quote}”为结课。此后的 {count} 句话似为点评或闲谈，不计入得分和知识点。
presentation:
  en: The lesson was taken to begin at “{quote}”. What comes before ({count:one sentence|# sentences}) presents its design, and is left out of the scores and concepts.
  zh: 以“{quote}”为开课。此前的 {count} 句话是说课，不计入得分和知识点。
only_presented:
  en: This seems to be a talk about a lesson's design, with no teaching addressed to a class, so the rubric does not apply.
  zh: 这段记录似为说课，没有面向学生的教学，不适用本量规，不予评分。
speakers: {en: Who is speaking, zh: 师生话语的区分}
before_the_start: {en: Talk before the lesson, zh: 开课前的话语}
after_the_end: {en: Talk after the lesson, zh: 结课后的话语}

first_words: {en: How the lesson opens, zh: 开课时的话}
last_words: {en: How the lesson ends, zh: 结课时的话}
longest_without: {en: From the longest stretch in which it was not heard, zh: 摘自未听到这一做法的最长片段}
none_heard: {en: "A sample of the talk, in which it was not heard", zh: 讲授摘录，全课未听到这一做法}
follows_on: {en: Picks up what was just said, zh: 承接上文}
step_start: {en: From this step of the plan, zh: 摘自该教学环节}
step_expected: {en: Where the step was due, zh: 该环节应出现的位置}
on_subject: {en: Subject terms in use, zh: 讲到学科概念}
off_subject: {en: From the longest stretch with no subject term, zh: 摘自未出现学科概念的最长片段}
gesturing: {en: Longest run of gesturing or writing, zh: 手势或板书最连续的一段}
still: {en: Longest run without a gesture, zh: 没有手势的最长一段}
hands_up: {en: Hands were seen raised after this, zh: 其后看到学生举手}
no_hands: {en: Few or no hands were seen raised after this, zh: 其后很少或没有学生举手}
among_class: {en: Among the class during practice, zh: 练习时在学生中间巡视指导}
practice: {en: "Practice, with the teacher hardly seen among the class", zh: 练习时段，几乎未见教师巡视}
answer_dropped: {en: "A pupil's answer, with no reply heard to it", zh: 学生的回答，其后未听到回应}
taught_here: {en: Where this is taught, zh: 讲到相关内容之处}
fastest: {en: From the fastest half-minute, zh: 摘自语速最快的半分钟}
slowest: {en: From the slowest half-minute, zh: 摘自语速最慢的半分钟}
pupil_answer: {en: A pupil's fuller answer, zh: 学生较完整的发言}

at_time: {en: "at {start}", zh: "{start}处"}
between_times: {en: "from {start} to {end}", zh: "{start}至{end}这一段"}
around_quote: {en: "in the {count} sentences around the one quoted", zh: "引文前后的 {count} 句话里"}
on_concept: {en: "when you come to {name}", zh: "讲到{name}时"}
in_quote: {en: in the line quoted, zh: 所引的这一句}
in_step: {en: "during {step}", zh: "{step}环节"}
early: {en: early in the lesson, zh: 课的前段}
midway: {en: midway through the lesson, zh: 课的中段}
late: {en: late in the lesson, zh: 课的后段}

verdict:
  en: The lesson does best on {best} and has most to gain on {weakest}.
  zh: "{best}相对较好，{weakest}的提升空间最大。"
verdict_strong:
  en: Everything measured here is sound, {best} most of all.
  zh: 各项表现都较好，{best}尤为突出。
verdict_weak:
  en: Little of this was heard in the lesson, and there is most to gain on {weakest}.
  zh: 这方面识别到的做法不多，可先从{weakest}改起。
for_instance: {en: "For instance, {place}: {quote}.", zh: "如{place}：{quote}。"}

micro_zh: {en: micro-lessons, zh: 微格课}
whole_zh: {en: school lessons, zh: 常规课}
whole_en: {en: school lessons, zh: 常规课}
about_micro_zh:
  en: They are trainees' micro-lessons in maths and IT, taught in Mandarin and mostly without pupils (MM-TBA). Every short lesson is compared with them, in either language.
  zh: 参照的是师范生的数学、信息技术微格课，用普通话讲授，多数没有学生（MM-TBA）。较短的课不论语种，均与之比较。
about_whole_zh:
  en: They are whole maths lessons with pupils, taught in Mandarin in schools (MM-TBA).
  zh: 参照的是中小学完整的数学课，有学生参与，用普通话讲授（MM-TBA）。
about_whole_en:
  en: They are whole maths lessons with pupils, in English or translated into it, by serving teachers (TIMSS Video Study and TalkMoves).
  zh: 参照的是在职教师完整的数学课，有学生参与，为英语或英译稿（TIMSS 录像研究与 TalkMoves）。

quoted: {en: "“{name}”", zh: "“{name}”"}
labelled: {en: "{name}: {note}", zh: "{name}：{note}"}
list_separator: {en: ", ", zh: 、}
sentence_separator: {en: " ", zh: ""}
this_topic: {en: the new material, zh: 本课内容}
repeats:
  en: Many of these are stock phrases or repeats, which earn nothing.
  zh: 其中不少是套话或重复的说法，不予计分。
few_instances:
  en: With so few instances, this can earn at most {score}.
  zh: 次数较少，最高计 {score} 分。
off_plan:
  en: With part of the plan skipped or rushed, the score is held to {score}.
  zh: 教案中有内容未落实或过于仓促，最高计 {score} 分。
score_of: {en: "Score for {name}", zh: "{name}的得分"}
