# The engine's usual errors, told for someone who has no terminal. The first that fits is used.
# `when` is a regular expression for the English message, with folders taken off file names.
- when: '^disk full:|No space left|Disk quota'
  say:
    en: The disk is full. Free some space, and try again.
    zh: 磁盘已满。请腾出空间后重试。
- when: '^died:|the process ended with status'
  say:
    en: "The work stopped unexpectedly, perhaps for lack of memory. Close other programs, and try again."
    zh: 处理意外中断，可能是内存不足。请关闭其他程序后重试。
- when: '^hung:'
  say:
    en: "The work made no progress for a long time, and was stopped. Try again."
    zh: 处理长时间没有进展，已被终止。请重试。
- when: 'PermissionError|cannot write here|Read-only file system'
  say:
    en: "A file cannot be written. Close it if it is open in Excel or Word, and check that you may change this folder."
    zh: 无法写入文件。如果它正在 Excel 或 Word 中打开，请先关闭，并确认您有权修改此文件夹。
- when: "are not on record|lies outside the lesson's folder"
  say:
    en: "The files that this report was made from are not in its folder, so it cannot be redone. Add the lesson again."
    zh: 课例文件夹中缺少此报告所用的文件，因此无法重新生成。请重新添加该课例。
- when: 'holds corrections to a plan that this run does not use'
  say:
    en: "plan.yaml in the lesson's folder holds someone's corrections to the earlier plan. Move it away, and try again."
    zh: 课例文件夹中的 plan.yaml 含有对原教案的修改。请先将它移走，再重试。
- when: '^(?P<file>.+?): not a recording that can be read|^(?P<same>.+?): it holds no picture and no sound'
  say:
    en: "{file}{same} is not a recording that can be read, or it is incomplete. Copy it from the camera or phone again, or export it as MP4."
    zh: "{file}{same} 不是可读取的录像或录音，或者文件不完整。请从相机或手机重新复制，或导出为 MP4。"
- when: 'cannot be decoded'
  say:
    en: The recording is damaged or in a rare format. Export it as MP4.
    zh: 录像已损坏或格式少见。请导出为 MP4。
- when: '^(?P<file>.+?): longer than (?P<hours>\d+) hours'
  say:
    en: "{file} is longer than {hours} hours. Cut out the lesson."
    zh: "{file} 超过 {hours} 小时。请只保留上课的部分。"
- when: '^(?P<file>.+?): the picture is larger than 8K'
  say: {en: "The picture of {file} is larger than 8K. Export it at 1080p.", zh: "{file} 的画面大于 8K。请导出为 1080p。"}
- when: '^(?P<file>.+?), [\d:]+: its clock starts again'
  say:
    en: "{file} is several recordings stuck together. Join them in a video editor."
    zh: "{file} 由多段录像直接拼接而成。请用视频剪辑软件合并。"
- when: '^(?P<file>.+?): (the file is (empty|blank)|every sheet is empty|the table is empty)'
  say: {en: "{file} is empty. Save or copy it again.", zh: "{file} 没有内容。请重新保存或复制。"}
- when: '^(?P<file>.+?): cannot be read \('
  say:
    en: "{file} cannot be opened. It may have been moved or deleted. Put it back, or add it again."
    zh: "无法打开 {file}，它可能已被移动或删除。请放回原处或重新添加。"
- when: '^(?P<file>.+?): it needs a password'
  say: {en: "{file} needs a password. Save a copy without one.", zh: "{file} 设有密码。请另存一份不带密码的副本。"}
- when: '^(?P<file>.+?): a plan cannot be read from a .* save it as (?P<kind>\.\w+)'
  say:
    en: "{file} is in a format that cannot be read. Open it in Word, Excel or WPS, and save it as {kind}."
    zh: "无法读取 {file} 的格式。请用 Word、Excel 或 WPS 打开，另存为 {kind}。"
- when: '^(?P<file>.+?): a plan cannot be read from'
  say:
    en: "{file} cannot be read as a plan. Use Word (.docx), PDF, Excel (.xlsx), text or photos."
    zh: "无法将 {file} 作为教案读取。请使用 Word（.docx）、PDF、Excel（.xlsx）、文本或照片。"
- when: '^(?P<file>.+?): (damaged, |not a readable |this is not a (plain )?text file|the picture is damaged)'
  say:
    en: "{file} is damaged, has a password, or is not what its name says. Open it, and save it again."
    zh: "{file} 已损坏、设有密码，或实际格式与文件名不符。请打开后重新保存。"
- when: '^(?P<file>.+?): expected a recording or a transcript'
  say:
    en: "{file} is not a recording or a transcript. If it is the plan, mark it as that; if it is a transcript, save it as .txt."
    zh: "{file} 不是录像或转写稿。如果是教案，请将类型改为教案；如果是转写稿，请另存为 .txt。"
- when: '^(?P<file>.+?): this is a transcript already'
  say: {en: "{file} is a transcript, not a recording. Mark it as that.", zh: "{file} 是转写稿而不是录像，请更改其类型。"}
- when: '^(?P<file>.+?): (not a kind of transcript|no subtitle times|this JSON is not a transcript|this is a (report, not|meeting))'
  say:
    en: "{file} cannot be read as a transcript. Use subtitles (.srt, .vtt), text (.txt) or a table (.xlsx, .csv) of what was said."
    zh: "无法将 {file} 作为转写稿读取。请使用记录课堂发言的字幕（.srt、.vtt）、文本（.txt）或表格（.xlsx、.csv）。"
- when: '^(?P<file>.+?)(, [^:]*)?: no column of (speakers or of )?spoken text'
  say:
    en: "No column of {file} holds what was said. Head one with “text”; or, if this is the plan, mark it as that."
    zh: "{file} 中找不到发言内容所在的列。请将该列的标题写为“内容”；如果这是教案，请将类型改为教案。"
- when: '^(?P<file>.+?): (longer than [\d,]+ lines|\d+ steps were found|over the limit of \d+ (photographed )?pages)'
  say: {en: "{file} is too long for one lesson's plan. Give the plan of this lesson alone.", zh: "{file} 对一节课的教案来说太长。请只提供本节课的教案。"}
- when: '^(?P<file>.+?): over the limit of (?P<limit>\d+ MB)'
  say: {en: "{file} is over the limit of {limit}. Give one lesson at a time.", zh: "{file} 超过 {limit} 的上限。请每次只提供一节课的内容。"}
- when: '^(?P<file>.+?): this is not a rubric'
  say: {en: "{file} is not a rubric. Choose a rubric's YAML file.", zh: "{file} 不是评分量规。请选择量规的 YAML 文件。"}
- when: '^--class-video: a transcript'
  say: {en: A video of the class needs the lesson's own recording too., zh: 使用学生机位录像时，还需要提供课堂录像。}
- when: '^(?P<file>.+?): the class video has no picture'
  say: {en: "{file} has no picture. Give a video that shows the pupils.", zh: "{file} 没有画面。请提供拍到学生的录像。"}
- when: 'no sound to synchronise by|^--class-offset: '
  say:
    en: "The two videos cannot be lined up. Type when the class video starts on the lesson's recording: 12.5, -3 or 1:05, say."
    zh: 两个录像无法对齐。请填写学生机位录像在课堂录像中的开始时间，如 12.5、-3 或 1:05。
- when: '^--attempt: .* to (?P<most>\d+)'
  say: {en: "The attempt is a number from 1 to {most}.", zh: "试讲次数应为 1 到 {most} 之间的数字。"}
- when: '^--teacher: nobody was found'
  say: {en: Nobody was found where the teacher was marked. Choose the teacher again., zh: 标记教师的位置上没有人。请重新选择教师。}
- when: '^(?P<file>.+?): this is not a report|^(?P<same>report\.json)[,:]'
  say:
    en: "This lesson's report is damaged, or from a newer mmtba. Evaluate the lesson again."
    zh: 此课例的报告已损坏，或由更新版本的 mmtba 生成。请重新评价。
