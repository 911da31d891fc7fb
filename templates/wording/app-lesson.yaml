# The app's lesson page. Phrases under "edit." also reach its scripts.
edit.full_report: {en: Full report, zh: 完整报告}
edit.files: {en: Files, zh: 文件}
edit.next: {en: Next unsigned lesson, zh: 下一节未签字的课}
edit.attempt: {en: "Attempt {n}", zh: "第 {n} 次试讲"}
edit.tab.grading: {en: Grades, zh: 评分}
edit.tab.talk: {en: Transcript, zh: 转写稿}
edit.tab.timeline: {en: Timeline, zh: 时间轴}
edit.tab.notes: {en: Comments, zh: 批注}
edit.tab.steps: {en: Steps, zh: 环节}
edit.tab.checks: {en: To check, zh: 待核实}
edit.tab.history: {en: History, zh: 记录}
edit.add: {en: Add, zh: 添加}
edit.save: {en: Save, zh: 保存}
edit.cancel: {en: Cancel, zh: 取消}
edit.discard: {en: Discard, zh: 放弃}
edit.close: {en: Close, zh: 关闭}
edit.remove: {en: Remove, zh: 删除}
edit.undo: {en: Undo, zh: 撤销}
edit.back_to_machine: {en: Back to the program's, zh: 恢复程序结果}

edit.speed: {en: Speed, zh: 播放速度}
edit.unplayable: {en: This browser cannot play the recording. Evidence still opens the transcript., zh: 此浏览器无法播放该录像或录音。点击依据仍可查看转写稿。}
edit.keys: {en: Keyboard shortcuts, zh: 快捷键}
edit.space: {en: Space, zh: 空格}
edit.key.play: {en: Play or pause, zh: 播放或暂停}
edit.key.seek: {en: Five seconds back or on, zh: 后退或前进 5 秒}
edit.key.note: {en: Comment at this moment, zh: 在此刻添加批注}
edit.key.line: {en: Correct this line (or double-click it), zh: 更正当前这句（也可双击该句）}
edit.key.add: {en: Add a line that was not heard, zh: 补录漏掉的一句}
edit.key.speaker: {en: Switch this line between teacher and pupil, zh: 把当前这句在教师与学生之间切换}
edit.key.gesture: {en: "Correct the gesture, then 1 to 6", zh: 更正手势，再按 1 至 6 选择}
edit.key.teacher: {en: Choose who the teacher is, zh: 指定画面中的教师}
edit.key.undo: {en: Undo, zh: 撤销}
edit.key.leave: {en: "Leave a text box, so that these keys work again", zh: 离开输入框，以便继续使用快捷键}
edit.key.move: {en: "Move in the transcript or timeline; raise or lower a score", zh: 在转写稿或时间轴中移动；增减分数}

edit.machine: {en: Program, zh: 程序初评}
edit.final: {en: Final, zh: 最终得分}
edit.machine_score: {en: "Program: {score} {grade}", zh: "程序初评：{score} {grade}"}
edit.machine_unscored: {en: Not scored by the program, zh: 程序未评分}
edit.machine_draft: {en: "Program's draft:", zh: 程序初稿：}
edit.first_score: {en: "at first {score}", zh: "最初为 {score}"}
edit.only_you: {en: Only a person can judge this., zh: 此项只能由人评定。}
edit.score_anyway: {en: You can give your own scores., zh: 您可以自行评分。}
edit.use_draft: {en: Use the draft, zh: 采用初稿}
edit.clear: {en: Clear, zh: 清除}
edit.your_comment: {en: Your comment, zh: 您的评语}
edit.overall_hint: {en: What the trainee should read first, zh: 希望师范生首先读到的话}
edit.why: {en: "Evidence: {n} of {total} criteria scored", zh: "评分依据：{total} 项指标中 {n} 项有得分"}
edit.leave_out: {en: Leave out, zh: 不采用}
edit.put_back: {en: Put back, zh: 恢复}
edit.no_corrections:
  en: "You can grade, comment and sign, but the transcript, gestures and steps cannot be corrected. {why}"
  zh: "可以评分、批注和签字，但无法更正转写稿、手势和环节。{why}"
edit.left_out: {en: Left out of the trainee's report, zh: 不写入发给师范生的报告}
edit.advice_gone:
  en: The report no longer has “{title}”, but your wording is still handed back, unless you discard it.
  zh: 报告中已没有“{title}”这一条，但您改写的内容仍会发给师范生；如不需要，请点击“放弃”。
edit.recording_replaced:
  en: The recording or transcript was replaced after these scores and comments were written. Check that they still hold, and that comments at a moment are still at the right one.
  zh: 这些分数和评语写好之后，录像或转写稿已被更换。请核对它们是否仍然适用，以及批注的时刻是否仍然正确。
edit.judge_stays: {en: "The trainee gets none of this, unless you copy it into a comment.", zh: 以下内容不会发给师范生；如需采用，请复制到评语中。}
edit.bad_score: {en: Give a score from 0 to 10., zh: 请输入 0 到 10 之间的分数。}

edit.comment_here: {en: Comment here, zh: 在此批注}
edit.comment_at: {en: "Comment at {place}", zh: "{place} 处的批注"}
edit.enter_saves: {en: Enter adds it. Shift+Enter starts a new line., zh: 按回车键添加，按 Shift+回车换行。}
edit.notes_how:
  en: Comments at a moment go into the trainee's report. To add one, press “Comment here” or C.
  zh: 批注会写入发给师范生的报告。点击“在此批注”或按 C 键即可添加。

edit.correct_line: {en: Correct this line, zh: 更正这句}
edit.add_line: {en: Add a line, zh: 补录一句}
edit.find_line: {en: Current line, zh: 回到当前句}
edit.words: {en: Words of the line, zh: 这句话的文字}
edit.new_line: {en: New line, zh: 补录}
edit.after_line: {en: "After line {n}", zh: "第 {n} 句之后"}
edit.split: {en: Split at the cursor, zh: 在光标处拆分}
edit.split_where: {en: "Click in the words, where the second line begins.", zh: 请先在文字中点一下后一句开始的位置。}
edit.split_done: {en: This is the second part. Check who says it., zh: 这是拆出的后一句，请核对发言者。}
edit.remove_line: {en: Remove the line, zh: 删除这句}
edit.ends_early: {en: A line must end after it starts., zh: 结束时间须晚于开始时间。}
edit.removed_lines: {en: "{n} line removed|{n} lines removed", zh: "已删除 {n} 句"}
edit.lost_lines:
  en: "{n} correction no longer fits the transcript, and is not used|{n} corrections no longer fit the transcript, and are not used"
  zh: "{n} 处更正与现在的转写稿对不上，未被采用"
edit.heard: {en: "At first: {text}", zh: "原文：{text}"}
edit.line_gone: {en: The transcript has changed. Choose the line again., zh: 转写稿已变化，请重新选择要更正的句子。}

edit.gesture: {en: Gesture…, zh: 更正手势…}
edit.from: {en: From, zh: 从}
edit.to: {en: to, zh: 到}
edit.now: {en: now, zh: 此刻}
edit.now_long: {en: Set to where you are in the lesson, zh: 设为当前播放位置}
edit.whole_run: {en: The whole gesture, zh: 选中整个手势}
edit.gestures_there: {en: "Now: {gestures}. Change to:", zh: "现为：{gestures}。改为："}
edit.seconds_of: {en: "{name} {n} s", zh: "{name} {n} 秒"}
edit.no_gesture: {en: "The teacher was not seen then, so there is no gesture to correct.", zh: 这段时间未看到教师，没有可更正的手势。}
edit.bad_time: {en: "Give a time in the lesson, such as 1:05.", zh: 请输入课堂范围内的时间，格式与播放器相同。}
edit.bad_line: {en: "Give a line's number, from 1 to {n}.", zh: "请输入 1 到 {n} 之间的句子编号。"}

edit.teacher: {en: Who teaches?, zh: 指定教师…}
edit.finding_people: {en: Finding the people in this picture…, zh: 正在查找画面中的人…}
edit.choose_person:
  en: Click the teacher in the picture. The whole recording is then followed again, which can take minutes.
  zh: 请点击画面中的教师。之后将重新跟踪整段录像，可能需要几分钟。
edit.nobody: {en: Nobody was found in this picture. Move to a moment where the teacher is in view., zh: 此画面中未找到人。请移到能看到教师的时刻。}
edit.person: {en: "Person {n} from the left", zh: "左起第 {n} 人"}

edit.steps_how:
  en: A step ends where the next begins. Leave a start empty for the program to find.
  zh: 每个环节到下一环节开始时结束。起点留空则由程序判断。
edit.phases_how:
  en: There is no plan, so these phases were found from the talk and are not scored. A phase ends where the next begins.
  zh: 没有教案，以下环节仅根据课堂话语划分，不参与评分。每个环节到下一环节开始时结束。
edit.step_title: {en: Title, zh: 环节名称}
edit.new_step: {en: Title of a new step, zh: 新环节的名称}
edit.minutes: {en: Plan (min), zh: 计划分钟}
edit.starts: {en: Start, zh: 起点}
edit.starts_line: {en: From line, zh: 起始句}
edit.skipped: {en: Skipped, zh: 未实施}
edit.up: {en: Move up, zh: 上移}
edit.down: {en: Move down, zh: 下移}
edit.until: {en: "to {end}", zh: "至 {end}"}
edit.steps_back: {en: Take back all changes to the steps, zh: 撤回对环节的全部更正}
edit.bad_title: {en: A step needs a title., zh: 请填写环节名称。}
edit.bad_minutes: {en: "Give minutes up to 240, or leave it empty.", zh: 请输入不超过 240 的分钟数，或留空。}
edit.same_start: {en: Another step starts there., zh: 已有另一个环节从这里开始。}

edit.checks_how:
  en: A model suspects these moments, and is often wrong. Watch each one. Only those that you confirm reach the trainee, and none is scored.
  zh: 以下片段只是模型的猜测，常有误判，请逐一查看。只有您确认的片段才会告知师范生，且均不参与评分。
edit.suspicion: {en: "Possibly: {name}", zh: "疑似：{name}"}
edit.confirm: {en: "Yes, I saw it", zh: 属实}
edit.dismiss: {en: "No, dismiss", zh: 不属实}
edit.confirmed: {en: Confirmed, zh: 属实}
edit.dismissed: {en: Dismissed, zh: 不属实}
edit.second_camera: {en: The camera on the class, zh: 学生机位}

edit.saved: {en: All saved, zh: 已保存}
edit.saving: {en: Saving…, zh: 正在保存…}
edit.unsaved: {en: Not saved, zh: 尚未保存}
edit.unreachable: {en: Not connected, zh: 未连接}
edit.kept_here:
  en: "{n} change is kept in this browser, and will be saved as soon as that is possible.|{n} changes are kept in this browser, and will be saved as soon as that is possible."
  zh: "{n} 处修改已暂存在本浏览器中，恢复后会自动保存。"
edit.keep_open: {en: Keep this page open., zh: 请不要关闭本页面。}
edit.conflict: {en: "Also changed in another tab or window: {what}", zh: "另一个页面也修改了此项：{what}"}
edit.mine: {en: Keep this page's, zh: 保留本页的}
edit.theirs: {en: Keep the other, zh: 保留另一页的}
edit.refused: {en: "This change was not saved. {why}", zh: "此修改未能保存。{why}"}

edit.recomputing: {en: "Recomputing only what depends on your correction: {parts}.", zh: "正在重算受更正影响的部分：{parts}。"}
edit.running: {en: The lesson is being evaluated again., zh: 正在重新评价本节课。}
edit.redo.moves: {en: talk labels, zh: 话语分类}
edit.redo.concepts: {en: concepts, zh: 知识点}
edit.redo.tracking: {en: following the teacher, zh: 教师跟踪}
edit.redo.gestures: {en: gestures, zh: 手势}
edit.redo.steps: {en: steps, zh: 环节对应}
edit.redo.scores: {en: scores, zh: 评分}
edit.redo.judge: {en: the judge's reading, zh: 语言模型评审}
edit.comma: {en: ", ", zh: 、}
edit.not_recomputed: {en: "The report does not have your corrections yet. {why}", zh: "更正尚未计入报告。{why}"}
edit.try_again: {en: Try again, zh: 重试}
edit.recomputed: {en: Recomputed., zh: 已重算。}
edit.recomputed_without: {en: "Recomputed, but this failed: {stages}.", zh: "已重算，但以下部分失败：{stages}。"}
edit.same_scores: {en: No score changed., zh: 各维度得分未变。}
edit.yours_stands: {en: (yours stands), zh: （仍以您的评分为准）}
edit.more_changes: {en: "{n} detail changed|{n} details changed", zh: "{n} 项细节有变化"}
edit.pupil_lines: {en: Pupils' lines, zh: 学生发言句数}
edit.concepts_heard: {en: Concepts heard, zh: 讲到的知识点数}

edit.unsigned: {en: "Draft, not signed", zh: 初稿，未签字}
edit.signed: {en: Signed, zh: 已签字}
edit.signed_by: {en: "Signed by {name}", zh: "{name} 已签字"}
edit.changed_since: {en: "Changed since {name} signed.", zh: "{name} 签字后有改动。"}
edit.report_changed: {en: The report itself was made again., zh: 报告已重新生成。}
edit.sign_again: {en: It is handed back as a draft until you sign again., zh: 重新签字之前，发回的报告仍标为初稿。}
edit.after_signing: {en: after signing, zh: 签字之后}
edit.sign_off: {en: Sign off, zh: 签字}
edit.sign: {en: Sign, zh: 确认签字}
edit.your_name: {en: Your name, zh: 您的姓名}
edit.recorded_as: {en: Record my changes as, zh: 修改人}
edit.signing_means:
  en: You confirm these scores and the comments, including the program's that you left as they were. Any later change will show.
  zh: 签字即表示您认可以上得分及各项评语，包括未作修改的程序初稿。此后的任何改动都会标明。
edit.finish_first: {en: "Finish or discard what you began here, then sign.", zh: 请先完成或放弃此处的输入，再签字。}
edit.wait_for_saving: {en: Some changes are not saved yet. You can sign once they are., zh: 还有修改尚未保存，保存后即可签字。}
edit.wait_for_report: {en: Your corrections are not in the report yet. You can sign once they are., zh: 更正尚未计入报告，重算完成后即可签字。}
edit.look_again: {en: "The scores or comments have just changed. Check them, then sign.", zh: 得分或评语刚有变化，请核对后再签字。}
edit.blank_items: {en: "Not filled in: {names}", zh: "尚未填写：{names}"}
edit.unchecked: {en: "{n} moment is not checked, and is left out.|{n} moments are not checked, and are left out.", zh: "{n} 个片段尚未核实，不会写入报告。"}
edit.disputed:
  en: "The judge and the measurements are far apart, and their mean stands unless you give a score: {names}"
  zh: "语言模型评分与测量得分分歧较大；您若不另行评分，将采用两者的平均：{names}"
edit.no_overall: {en: There is no overall comment., zh: 尚未填写总评语。}
edit.first_draft: {en: The program's first draft, zh: 程序的最初评价}
edit.first_comments: {en: Its comments, zh: 当时的评语}

history.score: {en: "Score: {name}", zh: "得分：{name}"}
history.comment: {en: "Comment: {name}", zh: "评语：{name}"}
history.item_score: {en: "Score: {name}", zh: "得分：{name}"}
history.item_comment: {en: "Comment: {name}", zh: "评语：{name}"}
history.advice: {en: "Feedback: {name}", zh: "反馈：{name}"}
history.overall: {en: Overall comment, zh: 总评语}
history.note: {en: Comment at a moment, zh: 批注}
history.moment: {en: "To check: {name}", zh: "待核实：{name}"}
history.line.corrected: {en: Line corrected, zh: 更正句子}
history.line.added: {en: Line added, zh: 补录句子}
history.line.removed: {en: Line removed, zh: 删除句子}
history.line.split: {en: Line split, zh: 拆分句子}
history.line.back: {en: Line back to the program's, zh: 句子恢复为程序结果}
history.teacher: {en: Who the teacher is, zh: 教师人选}
history.gesture: {en: "Gesture, {length}", zh: "手势，{length}"}
history.steps: {en: Steps, zh: 教学环节}
history.nothing: {en: (none), zh: （无）}
history.machines: {en: (the program's), zh: （程序结果）}
history.from: {en: "from {place}", zh: "起点 {place}"}
history.person_left: {en: "The person on the left at {time}", zh: "{time} 时画面左侧的人"}
history.person_middle: {en: "The person in the middle at {time}", zh: "{time} 时画面中间的人"}
history.person_right: {en: "The person on the right at {time}", zh: "{time} 时画面右侧的人"}

problem.conflict: {en: This was changed in another tab meanwhile., zh: 此项已在另一个页面中被修改。}
problem.no_name: {en: Type your name to sign., zh: 请填写姓名后再签字。}
problem.unseen_changes: {en: "The lesson has changed since this page showed it. Check it, then sign.", zh: 本节课的内容刚有变化，请核对后再签字。}
problem.no_picture_there: {en: The recording has no picture at that moment., zh: 录像在该时刻没有画面。}
