# The engine's errors, told for someone who has no terminal. The first that fits is used.
# `when` is a regular expression for the English message, with folders taken off file names.
# {file} is the file that the message begins with, and its line, row or page. {message} is the whole of it.
# tests/review/test_errors.py finds the messages that nothing here fits.

# The machine
- when: '^disk full:|No space left|Disk quota|not enough space on the disk'
  say:
    en: The disk is full. Free some space, and try again.
    zh: 磁盘已满。请腾出空间后重试。
- when: 'no Chinese font'
  say:
    en: "This computer has no Chinese font for the PDF, and none could be fetched. Connect it to the internet and try again, or download the Word file."
    zh: 这台电脑没有可用于 PDF 的中文字体，也未能下载。请联网后重试，或改为下载 Word 文件。
- when: '^died:|the process ended with status|MemoryError|bad_alloc|Cannot allocate memory'
  say:
    en: "The work stopped unexpectedly, perhaps for lack of memory. Close other programs, and try again."
    zh: 处理意外中断，可能是内存不足。请关闭其他程序后重试。
- when: '^hung:|no progress for [\d.]+ min'
  say:
    en: "The work made no progress for a long time, and was stopped. Try again."
    zh: 处理长时间没有进展，已被终止。请重试。
- when: '^(stopped|interrupted)\b:? ?$'
  say: {en: The work was interrupted. Try again., zh: 处理被中断，请重试。}
- when: 'PermissionError|cannot write here|cannot be written \(|Read-only file system'
  say:
    en: "A file cannot be written. Close it if it is open in Excel or Word, and check that you may change this folder."
    zh: 无法写入文件。如果它正在 Excel 或 Word 中打开，请先关闭，并确认您有权修改此文件夹。
- when: 'another run is writing here'
  say:
    en: "Another program, such as a batch, is working on this lesson. Try again when it has finished."
    zh: 另一个程序（如批量评价）正在处理此课例，请等它结束后再试。
- when: 'from a newer mmtba\. Upgrade mmtba\.$|: another version of mmtba wrote this\. '
  say:
    en: "{file} was written by a newer mmtba. Have mmtba upgraded on this computer."
    zh: "{file} 由更新版本的 mmtba 生成。请先升级这台电脑上的 mmtba。"

# Models, and the language model that may judge
- when: 'could not get the model (?P<model>\S+)\. '
  say:
    en: "The model {model} could not be fetched. Connect this computer to the internet, and try again; it is needed only once. Or ask whoever installed mmtba to copy the models here."
    zh: "未能下载模型 {model}。请联网后重试（只需下载一次），或请安装 mmtba 的人员把模型复制到这台电脑。"
- when: 'there is no model folder (?P<model>.+)\. Correct'
  say:
    en: "The model {model} is no longer where it was. Connect its disk and try again, or ask whoever set mmtba up."
    zh: "找不到模型 {model}。请连接它所在的磁盘后重试，或联系配置 mmtba 的人员。"
- when: 'WhisperX is not installed'
  say:
    en: "These lessons are transcribed with WhisperX, which this computer lacks. Ask whoever installed mmtba to add it."
    zh: 这批课例使用 WhisperX 转写，但这台电脑尚未安装。请联系安装 mmtba 的人员补装。
- when: 'cuBLAS 12 is missing|this torch has no GPU|CUDA (error|failed|driver|out of)|numbers overflowed'
  say:
    en: "The model could not run on this computer's graphics card or processor. Try again; if it fails again, ask whoever set mmtba up."
    zh: 模型未能在这台电脑的显卡或处理器上运行。请重试；如仍不成功，请联系配置 mmtba 的人员。
- when: 'it was evaluated on (?P<server>.+), a server that you have not named'
  say:
    en: "Redoing this lesson would send it to {server}, which you have not allowed. To allow that server, have its address added to the command that starts mmtba."
    zh: "重新生成此课例会把内容发送到 {server}，而您尚未允许使用该服务器。如需允许，请让配置人员把该地址加入 mmtba 的启动命令。"
- when: 'it was evaluated with (?P<model>.+), a model that you have not named'
  say:
    en: "Redoing this lesson would download and run {model}, which you have not allowed. To allow that model, have it added to the command that starts mmtba."
    zh: "重新生成此课例需要下载并运行模型 {model}，而您尚未允许使用该模型。如需允许，请让配置人员把它加入 mmtba 的启动命令。"
- when: 'the server (did not answer in time|could not be reached|answered with status (429|5))'
  say:
    en: "The language model's server does not answer. Check that it is running and that this computer is connected, and try again."
    zh: 语言模型的服务器没有响应。请确认它正在运行、网络连接正常，然后重试。
- when: "the server (refused access|has \\d+ models|answered with status)|server's answer is not"
  say:
    en: "The language model's server refused the request. Ask whoever set mmtba up to check its key and model."
    zh: 语言模型的服务器拒绝了请求。请联系配置 mmtba 的人员检查密钥和模型设置。
- when: "context is too small|the lesson needs over \\d+ parts|do not fit its context"
  say:
    en: "The lesson is too long for the language model. Grade from the measured scores, or ask for a model that reads more."
    zh: 这节课的内容超出了语言模型的处理长度。可依据测量得分评阅，或请人换用能处理更长内容的模型。
- when: 'none of its scores came with a comment|its replies on .* were cut off|its reply could not be constrained'
  say:
    en: "The language model gave no usable answer. Try again, or grade from the measured scores."
    zh: 语言模型的回答无法使用。请重试，或依据测量得分评阅。

# A lesson's folder
- when: "are not on record|lies outside the lesson's folder|: this file is damaged\\. Run|(^|/)job\\.json[,:]"
  say:
    en: "The files that this report was made from are not in its folder, so it cannot be redone. Add the lesson again."
    zh: 课例文件夹中缺少此报告所用的文件，因此无法重新生成。请重新添加该课例。
- when: 'the recording was not copied, and is no longer where it was'
  say:
    en: "{file} was not copied beside its report, and is no longer where it was. Put it back or connect its disk, or give it again under Files."
    zh: "{file} 未复制到报告旁，现已不在原处。请放回原处或连接其所在的磁盘，或在“文件”中重新添加。"
- when: 'the recording was not copied, and has changed'
  say:
    en: "{file} was not copied beside its report, and has changed since, so it may be another lesson. Put the earlier file back, or give the right one under Files."
    zh: "{file} 未复制到报告旁，且此后已有改动，可能已是另一节课。请放回原来的文件，或在“文件”中添加正确的录像。"
- when: 'holds corrections to a plan that this run does not use|this file holds corrections, or something else'
  say:
    en: "plan.yaml in the lesson's folder holds someone's corrections to the earlier plan. Move it away, and try again."
    zh: 课例文件夹中的 plan.yaml 含有对原教案的修改。请先将它移走，再重试。
- when: 'it is the review of another lesson'
  say:
    en: "This lesson's review was written about another recording or trainee. If the new recording is the right one, give it under Files."
    zh: 此课例已有的审阅针对的是另一个录像或另一位师范生。如果新录像无误，请在“文件”中添加它。
- when: ': the report has no dimension (?P<name>.+)\. Use (?P<known>.+)\.$'
  say:
    en: "The file review.json in this lesson's folder names the dimension {name}, which the report lacks. Use {known}."
    zh: "此课例文件夹中的 review.json 写有维度 {name}，但报告中没有该维度。请使用 {known}。"
- when: '(^|/)review\.json[,:]'
  say:
    en: "The file review.json in this lesson's folder is damaged. Put back a copy from your backup, or move it away to review afresh."
    zh: 此课例文件夹中的 review.json 已损坏。请从备份中恢复，或将它移走后重新审阅。
- when: ': this is not a report|(^|/)report\.json[,:]|: there is no report here'
  say:
    en: "This lesson's report is missing, damaged, or from a newer mmtba. Evaluate the lesson again."
    zh: 此课例的报告已丢失、损坏，或由更新版本的 mmtba 生成。请重新评价。
- when: "this is not a batch's record"
  say:
    en: "The batch's record is damaged, or from a newer mmtba. Delete record.json from the hidden folder .mmtba-batch; no report or review is lost."
    zh: 批量评价的记录已损坏，或由更新版本的 mmtba 生成。请删除隐藏文件夹 .mmtba-batch 中的 record.json，报告和审阅不会因此丢失。
- when: "the folder's name is not valid text"
  say: {en: "The name of the folder {file} is garbled. Rename it.", zh: "文件夹 {file} 的名称是乱码，请重命名。"}
- when: 'its report is a link'
  say:
    en: "The report of {file} is only a link to a file elsewhere. Put a copy of that file in its place."
    zh: "{file} 的报告只是指向别处的链接。请用该文件的副本替换它。"
- when: 'another lesson has just been put here'
  say: {en: Another lesson took this one's folder. Add it again., zh: 此课例的文件夹已被另一节课占用，请重新添加。}

# Recordings
- when: ': not a recording that can be read|: it holds no picture and no sound'
  say:
    en: "{file} is not a recording that can be read, or it is incomplete. Copy it from the camera or phone again, or export it as MP4."
    zh: "{file} 不是可读取的录像或录音，或者文件不完整。请从相机或手机重新复制，或导出为 MP4。"
- when: 'cannot be decoded|InvalidDataError'
  say:
    en: "The recording is damaged or in a rare format. Export it as MP4, and replace it under Files."
    zh: 录像已损坏或格式少见。请导出为 MP4，再在“文件”中更换。
- when: ': longer than (?P<hours>\d+) hours'
  say:
    en: "{file} is longer than {hours} hours. Cut out the lesson."
    zh: "{file} 超过 {hours} 小时。请只保留上课的部分。"
- when: ': the picture is larger than 8K'
  say: {en: "The picture of {file} is larger than 8K. Export it at 1080p.", zh: "{file} 的画面大于 8K。请导出为 1080p。"}
- when: ': this is the same recording as '
  say: {en: "{file} is in the lesson twice. Remove one.", zh: "{file} 在本课中重复了，请移除其一。"}
- when: ': it has no (picture|sound), and another part has'
  say:
    en: "{file} lacks the picture or the sound that the lesson's other recordings have. Keep only the parts of one recording."
    zh: "{file} 缺少本课其他录像所具有的画面或声音。请只保留同一录像的各段。"
- when: ': only a recording can come in parts'
  say: {en: "{file} is a transcript, and only a recording can come in parts.", zh: "{file} 是转写稿，只有录像可以分段。"}
- when: ': over the limit of (?P<n>\d+) parts'
  say: {en: "A lesson takes at most {n} parts. Add each lesson on its own.", zh: "每节课最多 {n} 段录像，请将各节课分开添加。"}
- when: ': it has no sound track (?P<n>\d+)'
  say: {en: "{file} has no sound track {n}. Add the lesson again.", zh: "{file} 没有第 {n} 条音轨，请重新添加此课例。"}
- when: ': a transcript has no sound'
  say: {en: A transcript has no sound track to choose., zh: 转写稿没有可供选择的音轨。}
- when: '^(?P<file>.+?)(, [\d:]+)?: its clock starts again'
  say:
    en: "{file} is several recordings stuck together. Join them in a video editor."
    zh: "{file} 由多段录像直接拼接而成。请用视频剪辑软件合并。"
- when: ': expected a recording or a transcript'
  say:
    en: "{file} is not a recording or a transcript. If it is the plan, mark it as that; if it is a transcript, save it as .txt."
    zh: "{file} 不是录像或转写稿。如果是教案，请将类型改为教案；如果是转写稿，请另存为 .txt。"
- when: ': this is a transcript already'
  say: {en: "{file} is a transcript, not a recording. Mark it as that.", zh: "{file} 是转写稿而不是录像，请更改其类型。"}
- when: 'a transcript has no clock to join it to'
  say: {en: A video of the class needs the lesson's own recording too., zh: 使用学生机位录像时，还需要提供课堂录像。}
- when: ': the class video has no picture'
  say: {en: "{file} has no picture. Give a video that shows the pupils.", zh: "{file} 没有画面。请提供拍到学生的录像。"}
- when: 'no sound to synchronise by|^--class-offset: |its sound does not match the main'
  say:
    en: "The two videos cannot be lined up. Type when the class video starts on the lesson's recording: 12.5, -3 or 1:05, say."
    zh: 两个录像无法对齐。请填写学生机位录像在课堂录像中的开始时间，如 12.5、-3 或 1:05。
- when: '--teacher\b'
  say: {en: Nobody was found where the teacher was marked. Choose the teacher again., zh: 标记教师的位置上没有人。请重新选择教师。}

# Options
- when: '^--attempt: .* to (?P<most>\d+)'
  say: {en: "The attempt is a number from 1 to {most}.", zh: "试讲次数应为 1 到 {most} 之间的数字。"}
- when: '^--(subject|language|report-language): '
  say: {en: That subject or language is not known here. Choose another., zh: 无法识别所选的学科或语言，请重新选择。}
- when: ': this is not a rubric'
  say: {en: "{file} is not a rubric. Choose a rubric's YAML file.", zh: "{file} 不是评分量规。请选择量规的 YAML 文件。"}
- when: ': there is no such rubric'
  say:
    en: "The rubric {file} is no longer where it was. Choose a rubric again; for a lesson that is there, under Files."
    zh: "找不到评分量规 {file}。请重新选择量规；已有的课例可在“文件”中选择。"
- when: ': not valid YAML|: "[^"]*" is given twice|over the limit of [\d,]+ values'
  say:
    en: "{message}"
    zh: "{file}：格式有误。请检查缩进、英文冒号和引号，并确认没有重复的条目。"
- when: 'shipped configs/rubric\.yaml|Start each entry with|: the id .* is used twice'
  say:
    en: "{message}"
    zh: "{file}：评分量规的这一处有条目缺失、重复或取值不对。请对照随附的 configs/rubric.yaml 修改。"

# Any document
- when: ': (the file is (empty|blank)|every sheet is empty|the table is empty)'
  say: {en: "{file} is empty. Save or copy it again.", zh: "{file} 没有内容。请重新保存或复制。"}
- when: ': cannot be read \(|: this is not a file'
  say:
    en: "{file} cannot be opened. It may have been moved or deleted. Put it back, or add it again."
    zh: "无法打开 {file}，它可能已被移动或删除。请放回原处或重新添加。"
- when: ': it needs a password'
  say: {en: "{file} needs a password. Save a copy without one.", zh: "{file} 设有密码。请另存一份不带密码的副本。"}
- when: ': (a plan cannot be read from a .* s|this kind of workbook cannot be read\. S)ave it as (?P<kind>\.\w+)'
  say:
    en: "{file} is in a format that cannot be read. Open it in Word, Excel or WPS, and save it as {kind}."
    zh: "无法读取 {file} 的格式。请用 Word、Excel 或 WPS 打开，另存为 {kind}。"
- when: ': (damaged[,.] |not a readable |this is not a (plain )?text file|the picture is damaged|not valid JSON)'
  say:
    en: "{file} is damaged, has a password, or is not what its name says. Open it, and save it again."
    zh: "{file}：文件已损坏、设有密码，或实际格式与文件名不符。请打开后重新保存。"
- when: ': over the limit of (?P<limit>\d+ MB)'
  say: {en: "{file} is over the limit of {limit}. Give one lesson at a time.", zh: "{file} 超过 {limit} 的上限。请每次只提供一节课的内容。"}
- when: ': (unpacks to far more|tables or text boxes are nested|over the limit of [\d,]+ (XML elements|cells\.|rows\.)|a (table|sheet) is over the limit of)'
  say:
    en: "{file} is too large or intricate to read. Copy this lesson's text into a new file."
    zh: "{file} 过大或结构过于复杂。请把本节课的文字复制到新文件中。"
- when: ': its text is an attached web page or other file'
  say:
    en: "The text of {file} is an attachment inside it. Open it in Word or WPS, and save it again as .docx."
    zh: "{file} 的正文是内嵌的附件。请用 Word 或 WPS 打开，另存为 .docx。"
- when: ': a number has over (?P<most>\d+) digits'
  say: {en: "{file}: a number has over {most} digits. Put quotation marks round it.", zh: "{file}：有一个数字超过 {most} 位。请给它加上引号。"}
- when: ': no row names the columns (?P<names>.+)\. Add'
  say: {en: "{file} has no headings {names}. Add a row with them.", zh: "{file} 缺少表头 {names}。请添加一行表头。"}
- when: ': two columns stand for (?P<name>.+)\. Rename'
  say: {en: "{file}: two columns stand for {name}. Rename one.", zh: "{file}：有两列都表示 {name}。请修改其中一列的表头。"}

# Plans
- when: ': a plan cannot be read from'
  say:
    en: "{file} cannot be read as a plan. Use Word (.docx), PDF, Excel (.xlsx), text or photos."
    zh: "无法将 {file} 作为教案读取。请使用 Word（.docx）、PDF、Excel（.xlsx）、文本或照片。"
- when: ': (longer than [\d,]+ lines|\d+ steps were found|over the limit of \d+ (photographed )?pages|a page has over)'
  say: {en: "{file} is too long for one lesson's plan. Give the plan of this lesson alone.", zh: "{file} 对一节课的教案来说太长。请只提供本节课的教案。"}
- when: ': a picture is over the limit of (?P<most>\d+) megapixels'
  say:
    en: "A picture in {file} has over {most} megapixels. Make it smaller, or take it again at an ordinary size."
    zh: "{file} 中有图片超过 {most} 百万像素。请缩小图片，或用普通分辨率重新拍摄。"
- when: ': this is a whole plan'
  say: {en: "{file} is a whole plan. Give it alone.", zh: "{file} 已是完整的教案，请单独提供。"}

# Transcripts
- when: ': these are ASS or SSA subtitles'
  say: {en: "{file} holds ASS or SSA subtitles. Export them as .srt.", zh: "{file} 是 ASS 或 SSA 字幕。请导出为 .srt。"}
- when: ': (not a kind of transcript|no subtitle times|this JSON is not a transcript|this is a (report, not|meeting))'
  say:
    en: "{file} cannot be read as a transcript. Use subtitles (.srt, .vtt), text (.txt) or a table (.xlsx, .csv) of what was said."
    zh: "无法将 {file} 作为转写稿读取。请使用记录课堂发言的字幕（.srt、.vtt）、文本（.txt）或表格（.xlsx、.csv）。"
- when: ': no column of (speakers or of )?spoken text'
  say:
    en: "No column of {file} holds what was said. Head one with “text”; or, if this is the plan, mark it as that."
    zh: "{file} 中找不到发言内容所在的列。请将该列的标题写为“内容”；如果这是教案，请将类型改为教案。"
- when: ': column (?P<one>\d+) or (?P<other>\d+) could be the spoken text'
  say:
    en: "{message}"
    zh: "无法判断 {file} 的第 {one} 列和第 {other} 列哪个是发言内容。请加一行标题，写明“说话人”和“内容”。"
- when: ": the teacher's and the students' words are in separate columns"
  say:
    en: "{message}"
    zh: "{file}：把教师和学生的话分列两栏。请改为“说话人”“内容”两列，每次发言占一行。"
- when: ': (not valid CSV|over the limit of [\d,]+ characters in a cell)'
  say:
    en: "{message}"
    zh: "{file}：有未配对的引号，或单元格内容过长。请在 Excel 或 WPS 中改正后另存为 .xlsx。"
- when: ': (over the limit of [\d,]+ cells in a row|\d+ cells where \d+ were expected)'
  say:
    en: "{message}"
    zh: "{file}：单元格多于应有的列数，可能是发言中的逗号被当成了分隔符。请让每次发言占一行，或另存为 .xlsx。"
- when: ': (cannot read the times in (?P<text>".*")|(?P<same>".*") is not a time)'
  say:
    en: "{message}"
    zh: "{file}：无法识别时间 {text}{same}。请写成“时:分:秒”的形式，如 00:01:05。"
- when: ': ends at (?P<end>\S+), before it starts at (?P<start>\S+)\. '
  say: {en: "{message}", zh: "{file}：结束时间 {end} 早于开始时间 {start}，请改正。"}
- when: ': the time goes back from (?P<late>\S+) to (?P<early>\S+)\. '
  say: {en: "{message}", zh: "{file}：时间从 {late} 倒退到了 {early}。请按发言顺序排列，并从同一起点计时。"}
- when: ': (?P<time>\S+) is past the limit of (?P<hours>\d+) hours'
  say: {en: "{message}", zh: "{file}：时间 {time} 超过了 {hours} 小时的上限。请检查时间及其单位，每次只提供一节课。"}
- when: ': its times allow \S+ s for words'
  say: {en: "{message}", zh: "按 {file} 所标的时间，这些话不可能说完。请把时间写成“时:分:秒”，或删去时间。"}
- when: ': (over the limit of [\d,]+ rows, lines or cues|more text than can be said)'
  say: {en: "{message}", zh: "{file} 对一节课的转写稿来说太长。请每次只提供一节课的内容。"}

# Reviewing and handing back
- when: 'it lies after the end of the lesson'
  say: {en: That is after the end of the lesson. Give an earlier moment., zh: 该时间已超出这节课的长度，请填写更早的时间。}
- when: 'two steps start at the same moment'
  say: {en: Two steps start at the same moment. Move one of them., zh: 有两个环节的开始时间相同，请调整其中一个。}
- when: 'the transcript no longer has that line'
  say:
    en: "The transcript no longer has that line. Reload the page, and correct it again."
    zh: 转写稿中已没有这句话，请刷新页面后重新更正。
- when: '^This edit[,:]'
  say:
    en: "That change cannot be saved. Reload the page, and check the value."
    zh: 无法保存此项修改。请刷新页面，并检查填写的内容。
- when: '^name[,:]'
  say: {en: "Type your name, in at most 200 characters.", zh: 请填写您的姓名，不超过 200 个字。}
- when: 'the PDF could not be set|cannot be set on two pages'
  say:
    en: This report cannot be made into a two-page PDF. Download the Word file instead.
    zh: 此报告无法排成两页的 PDF，请改为下载 Word 文件。
- when: ': no lesson here is signed'
  say: {en: No lesson is signed yet., zh: 还没有已签字的课例。}
- when: ': there are no reports in it'
  say: {en: No lesson has a report yet., zh: 还没有已生成报告的课例。}
