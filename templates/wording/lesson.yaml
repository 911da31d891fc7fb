moment.line: {en: "line {n}", zh: "第 {n} 句"}
back.to: {en: "← Back to {place}", zh: "← 返回{place}"}
back.next: {en: Next mention, zh: 下一处}

player.label: {en: Recording of the lesson, zh: 课堂录像或录音}
player.unplayable: {en: The recording cannot be played., zh: 无法播放录像或录音。}
player.unplayable_why:
  en: >-
    This page may have come without the rest of its folder, or this browser may not support the format.
    Ask for the whole folder, or choose your own copy of {file}. Quotes still open the transcript.
  zh: 可能是本页面与所在文件夹分开了，也可能是浏览器不支持该格式。请索取整个报告文件夹，或选择本机上的 {file}。点击引文仍可查看转写稿。
player.no_picture: {en: This browser plays the sound but not the picture., zh: 此浏览器只能播放声音，无法显示画面。}
player.chosen: {en: That file cannot be played either., zh: 所选文件也无法播放。}
player.no_picture_why:
  en: Try another browser, or a copy saved as MP4 (H.264).
  zh: 请换用其他浏览器，或选择 MP4（H.264）格式的副本。
player.choose: {en: Choose the recording…, zh: 选择音视频文件…}
player.stays: {en: It stays on this device., zh: 文件只在本机打开，不会上传。}

transcript.title: {en: Transcript, zh: 转写稿}
transcript.plays: {en: Choose a line to play from there. Space pauses., zh: 点击任一句即从该处播放，按空格键暂停。}
transcript.timed: {en: No recording comes with this report., zh: 本报告未附录像或录音。}
transcript.untimed: {en: "It has no times, so its lines are numbered.", zh: 没有时间信息，按句编号。}
transcript.no_step: {en: Outside the plan's steps, zh: 教案环节之外}
transcript.keys: {en: The arrow keys move between lines; Enter opens one., zh: 用方向键逐句移动，按回车键打开。}
transcript.not_printed: {en: The full transcript is in the on-screen report., zh: 完整转写稿见电子版报告。}
speaker.teacher: {en: Teacher, zh: 教师}
speaker.student: {en: Pupil, zh: 学生}
speaker.unknown: {en: Unknown, zh: 未知}
speaker.any: {en: Speech, zh: 讲话}

timeline.title: {en: Timeline, zh: 时间轴}
timeline.text_title: {en: Course of the lesson, zh: 课堂进程}
timeline.untimed: {en: "By position in the text, not by time.", zh: 按转写稿的篇幅排列，不代表时间。}
timeline.keys:
  en: Left and right move along a row, up and down change rows, and Enter opens the moment.
  zh: 左右方向键在一行内移动，上下方向键换行，回车键打开该片段。
lane.plan: {en: Steps, zh: 教学环节}
lane.speakers: {en: Speakers, zh: 发言者}
lane.gestures: {en: Gestures, zh: 手势}
lane.concepts: {en: Concepts, zh: 知识点}
lane.other_concepts: {en: "{n} others", zh: "其余 {n} 个"}
legend.mark: {en: Each mark opens its moment, zh: 点击色块可查看该片段}
legend.levels: {en: Taller means more of that stretch, zh: 色块越高，该段占比越大}
legend.estimate: {en: Estimated boundaries, zh: 起止位置为估计值}
legend.playhead: {en: Where you are, zh: 当前位置}

corrected.line: {en: corrected by the trainer, zh: 指导教师已更正}
corrected.added: {en: added by the trainer, zh: 指导教师补录}
corrected.removed: {en: Removed by the trainer, zh: 指导教师删除的句子}
corrected.lines:
  en: "{n} line corrected, added or removed by the trainer|{n} lines corrected, added or removed by the trainer"
  zh: "指导教师更正、补录或删除了 {n} 句"
corrected.heard: {en: "Before: {words}", zh: "更正前：{words}"}
corrected.step: {en: set by the trainer, zh: 由指导教师指定}
corrected.gestures: {en: "The trainer corrected the labels of {length}.", zh: "其中 {length}的标签经指导教师更正。"}
