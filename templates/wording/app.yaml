# The web app. Scripts can say the phrases under app., and those that their page asks for.
app.lessons: {en: Lessons, zh: 课例}
app.add: {en: Add lessons, zh: 添加课例}
app.cohort: {en: Cohort, zh: 总览}
app.navigation: {en: Pages, zh: 页面导航}
app.close: {en: Close, zh: 关闭}
app.back: {en: Back to the lessons, zh: 返回课例列表}
app.failed: {en: That did not work. Try again., zh: 操作未成功，请重试。}
app.offline:
  en: The app does not answer. If its window was closed, start it again; what was saved is still there.
  zh: 无法连接应用。如果它的窗口已关闭，请重新启动；已保存的内容不会丢失。

problem.locked:
  en: >-
    This page is locked, as it is after each restart, so that nobody else can open your lessons. Start mmtba as you usually
    do, even if it is running, or open the link that it shows. Then come back here.
  zh: 为防止他人查看课例，每次重启后页面都会锁定。请照常启动 mmtba（即使它正在运行），或打开它显示的链接，然后回到本页继续。
problem.foreign:
  en: This request came from another site or address, so it was refused.
  zh: 此请求来自其他网站或地址，已被拒绝。
problem.no_page: {en: There is no such page., zh: 没有这个页面。}
problem.no_lesson: {en: There is no such lesson. It may have been deleted., zh: 没有这个课例，它可能已被删除。}
problem.no_report:
  en: This lesson has no report yet. The list of lessons shows how far it is.
  zh: 此课例还没有报告，可在课例列表中查看进度。
problem.no_video:
  en: The recording is not in this lesson's folder. Put it back, or give it again under Files.
  zh: 此课例的文件夹中没有录像或录音。请将文件放回，或在“文件”中重新添加。
problem.request: {en: The app could not use what was sent. Reload the page and check the values., zh: 无法处理所提交的内容。请刷新页面并检查填写的内容。}
problem.other: {en: "{detail}", zh: "未能完成。请检查所用文件后重试；如仍不成功，可将以下说明转给技术人员：{detail}"}
problem.at_line: {en: "{file}, line {n}", zh: "{file} 第 {n} 行"}
problem.at_row: {en: "{file}, row {n}", zh: "{file} 第 {n} 行"}
problem.at_page: {en: "{file}, page {n}", zh: "{file} 第 {n} 页"}
problem.at_segment: {en: "{file}, segment {n}", zh: "{file} 第 {n} 段"}
problem.empty: {en: "{name} is empty. Save or copy it again.", zh: "{name} 是空文件，请重新保存或复制。"}
problem.too_large:
  en: "{name} is over the limit of {limit} GB. Export it at 1080p, or cut out the lesson."
  zh: "{name} 超过 {limit} GB 的上限。请导出为 1080p，或只保留上课的部分。"
problem.no_room:
  en: "There is no room on the disk for {name}. Free about {lacking} GB, and try again."
  zh: "磁盘空间不足，无法保存 {name}。请腾出约 {lacking} GB 后重试。"
problem.upload_broken: {en: "{name} did not arrive whole. Try again.", zh: "{name} 未能完整上传，请重试。"}
problem.upload_gone: {en: A file has to be sent again. Try once more., zh: 有文件需要重新上传，请再试一次。}

queue.next: {en: Starting…, zh: 即将开始…}
queue.behind: {en: "Waiting for 1 other lesson|Waiting for {n} other lessons", zh: "排队中，前面还有 {n} 个课例"}
queue.held: {en: Waiting for another run that is working on this lesson, zh: 另一个任务正在处理此课例，等待其结束}
queue.working: {en: Evaluating…, zh: 正在评价…}
queue.cancelled: {en: Cancelled. Trying again carries on from what was done., zh: 已取消。重试时会接着已完成的部分继续。}
task.other: {en: Evaluating, zh: 正在评价}
task.Fetching: {en: "Fetching a model, this once", zh: 下载模型（仅首次）}
task.Reading the plan: {en: Reading the plan, zh: 识别教案}
task.Joining the parts: {en: Joining the parts, zh: 拼接录像}
task.Transcribing: {en: Transcribing, zh: 转写语音}
task.Telling voices apart: {en: Telling voices apart, zh: 区分说话人}
task.Following the teacher: {en: Following the teacher, zh: 跟踪教师}
task.Reading the board: {en: Reading the board, zh: 识别板书}
task.Labelling gestures: {en: Labelling gestures, zh: 识别手势}
task.Synchronising the cameras: {en: Synchronising the cameras, zh: 同步两个机位}
task.Looking at the class: {en: Looking at the class, zh: 观察学生}
task.Hearing the class: {en: Hearing the class, zh: 识别齐读}
task.Asking the classroom model: {en: Asking the classroom model, zh: 运行课堂行为模型}
task.Asking the judge: {en: Asking the language model, zh: 语言模型评课}

video.preparing: {en: "Making a copy that the browser can play: {done}", zh: "正在生成浏览器可播放的副本：{done}"}
video.failed: {en: "No playable copy could be made. {why}", zh: "未能生成可播放的副本。{why}"}
video.without: {en: Open the report now; the recording may not play, zh: 先打开报告（录像可能无法播放）}

problem.not_a_recording: {en: "{name} is not a video or a sound recording. Give it as the transcript.", zh: "{name} 不是录像或录音，请将它作为转写稿添加。"}
problem.no_source: {en: A lesson needs a recording or a transcript. Add one., zh: 每节课都需要录像、录音或转写稿，请添加。}
problem.held:
  en: "Another program, such as a batch, is working on this lesson. Try again when it has finished."
  zh: 另一个程序（如批量评价）正在处理此课例，请等它结束后再试。
problem.not_ours: {en: "mmtba did not make this folder's report, so it deletes nothing here.", zh: 此文件夹中的报告不是 mmtba 生成的，因此不会删除其中的任何文件。}

add.drop: {en: Drop a lesson's video and its plan here, zh: 将课堂录像和教案拖到这里}
add.drop_what:
  en: >-
    Or several lessons at once, or their folder. A plan can be Word, PDF, Excel, text, or photos of its pages.
    A transcript and a second video, of the class, can come too.
  zh: 也可以一次拖入多节课或整个文件夹。教案可以是 Word、PDF、Excel、文本或逐页拍摄的照片，还可附上转写稿和学生机位的录像。
add.choose: {en: Choose files…, zh: 选择文件…}
add.limits:
  en: "Up to {gigabytes} GB and {hours} hours a recording. Files are copied into this cohort's folder; yours stay where they are."
  zh: "每个录像不超过 {gigabytes} GB、{hours} 小时。文件会复制到本批课例的文件夹中，原文件保持不变。"
add.too_many: {en: "That is more than {n} files. Add them in parts.", zh: "文件超过 {n} 个，请分批添加。"}
add.recording: {en: Recording, zh: 课堂录像或录音}
add.plan: {en: Plan, zh: 教案}
add.transcript: {en: Transcript, zh: 转写稿}
add.class_video: {en: Video of the class, zh: 学生机位录像}
add.role: {en: "What {name} is", zh: "{name} 的类型"}
add.place: {en: "The lesson of {name}", zh: "{name} 所属的课例"}
add.remove: {en: "Remove {name}", zh: "移除 {name}"}
add.unused: {en: Not used, zh: 不使用}
add.own_lesson: {en: A lesson of its own, zh: 单独作为一节课}
add.loose: {en: Files without a lesson, zh: 尚未归入课例的文件}
add.loose_why:
  en: "Their names do not say where they belong. Choose a lesson for each, or add its recording; otherwise they are not used."
  zh: 无法从文件名判断它们属于哪节课。请为其选择课例或添加对应的录像，否则不会使用。
add.no_plan: {en: "No plan. The lesson is evaluated without one, and you can add it later.", zh: 没有教案。仍可评价，教案可以稍后补上。}
add.part: {en: "Part {n}", zh: "第 {n} 段"}
add.earlier: {en: "Move {name} earlier", zh: "将 {name} 前移"}
add.joined: {en: "These recordings are joined into one lesson, in this order.", zh: 这些录像将按此顺序拼接为一节课。}
add.may_be_part:
  en: "This may be one part of a lesson. If so, move the other parts here, or it is graded alone."
  zh: 这可能只是一节课的一段。若是如此，请把其余各段移到这里，否则将单独评分。
add.one_each:
  en: "A lesson takes one transcript and one video of the class. Move or remove the others."
  zh: 每节课只能有一份转写稿和一个学生机位录像，请移走多余的文件。
add.one_plan:
  en: "A lesson takes one plan: a document, or photos of its pages. Move or remove the others."
  zh: 每节课只能有一份教案（一个文档，或逐页拍摄的照片），请移走多余的文件。
add.trainee: {en: Trainee, zh: 师范生}
add.attempt: {en: Attempt, zh: 第几次试讲}
add.class_offset: {en: Class video starts at, zh: 学生机位的开始时间}
add.by_sound: {en: Found by its sound, zh: 按声音自动对齐}
add.subject: {en: Subject, zh: 学科}
add.language: {en: Language spoken, zh: 授课语言}
add.report_language: {en: Language of the report, zh: 报告语言}
add.detected: {en: Automatic, zh: 自动识别}
add.as_spoken: {en: As spoken, zh: 与授课语言相同}
add.rubric: {en: Rubric, zh: 评分量规}
add.rubric.mm-tba: {en: MM-TBA, zh: MM-TBA}
add.rubric.micro-teaching: {en: Micro-teaching, zh: 微格教学}
add.own_rubric: {en: Your own file…, zh: 使用自己的文件…}
add.alike:
  en: "Unless you change the rubric, these lessons are scored like the others here, and can be compared with them."
  zh: 只要不更换量规，这些课例的评分方式就与已有课例相同，可以相互比较。
add.judge: {en: "Their transcripts are also read by the language model {judge}.", zh: "转写稿还会交由语言模型 {judge} 评阅。"}
add.start: {en: "Evaluate this lesson|Evaluate {n} lessons", zh: "评价这节课|评价 {n} 节课"}
add.stop: {en: Stop, zh: 停止}
add.sending: {en: "Copying: {done}. Keep this page open.", zh: "正在复制：{done}。请勿关闭本页。"}
add.checking: {en: Checking the files…, zh: 正在检查文件…}
add.not_sent:
  en: "{name} could not be copied. Check that it is still in its place, that the disk has room and that the app is running."
  zh: "未能复制 {name}。请确认文件仍在原处、磁盘还有空间，且应用仍在运行。"
add.wait_for_rubric: {en: The rubric is still being checked. Try again in a moment., zh: 正在检查评分量规，请稍候再试。}
add.wait_for_copying: {en: Drop those in again once these are copied., zh: 请等当前文件复制完成后再拖入。}
add.some_added: {en: "1 lesson was added. The rest are still on this page.|{n} lessons were added. The rest are still on this page.", zh: "已添加 {n} 节课，其余仍留在本页。"}

files.title: {en: Files and details, zh: 文件与信息}
files.review: {en: Review this lesson, zh: 审阅此课例}
files.none: {en: None, zh: 无}
files.add: {en: Add…, zh: 添加…}
files.replace: {en: Replace…, zh: 更换…}
files.effect:
  en: "Only what depends on a change is redone. Your scores and comments stay; a signed report will show that it has changed."
  zh: 只重做受改动影响的部分。您的评分和评语会保留；已签字的报告会标明签字后有改动。
files.replacing:
  en: "The lesson is evaluated anew. Once that is done, its copy of {name} is deleted, with all that was heard and seen in it."
  zh: "此课例将重新评价。评价完成后，{name} 的副本及其识别结果将被删除。"
files.replacing_review:
  en: >-
    Your scores and comments stay, and comments at a moment keep their times: check them, and sign again. Corrections to the
    teacher, gestures, steps' boundaries and lines that are no longer heard are set aside.
  zh: 您的评分和评语会保留，批注仍在原来的时间点，请核对后重新签字。对教师人选、手势、环节边界以及已不存在的语句所作的更正将不再采用。
files.replacing_rest:
  en: The transcript and the video of the class stay too. Remove any that does not belong to the new recording.
  zh: 已有的转写稿和学生机位录像也会保留。如与新录像不符，请一并移除。
files.save: {en: Save and update the report, zh: 保存并更新报告}
files.saved: {en: Saved. The report is being updated., zh: 已保存，正在更新报告。}
files.no_job:
  en: "The files that this lesson was made from are not on record. To change them, add the lesson again."
  zh: 没有此课例所用文件的记录。如需更改，请重新添加该课例。
files.delete: {en: Delete, zh: 删除}
files.delete_what:
  en: >-
    This removes the report, your review and signature, the copies of the recording and plan, and the lesson's row in
    the cohort's page and sheets. Your original files stay, and so does anything you have downloaded.
  zh: 将删除报告、您的审阅与签字、录像和教案的副本，以及总览页和表格中的对应记录。您的原始文件和已下载的文件不受影响。
files.delete_ask: {en: Delete this lesson…, zh: 删除此课例…}
files.sure: {en: "Delete {name}?", zh: "确定删除“{name}”？"}
files.for_good: {en: "The report, your review and the copied recording cannot be brought back.", zh: 报告、您的审阅和录像副本删除后无法恢复。}
files.keep: {en: Keep it, zh: 保留}
files.really: {en: Delete for good, zh: 永久删除}
files.deleted: {en: The lesson was deleted., zh: 课例已删除。}
files.deleted_but:
  en: "The lesson was deleted. These files in its folder were not made by it, and stay: {names}"
  zh: "课例已删除。其文件夹中的以下文件并非评价生成，已保留：{names}"

problem.none_signed: {en: No lesson is signed yet., zh: 还没有已签字的课例。}
problem.export_gone: {en: That download is no longer ready. Ask for it again., zh: 该下载已失效，请重新生成。}

home.count: {en: "1 lesson, {signed} signed.|{n} lessons, {signed} signed.", zh: "共 {n} 节课，已签字 {signed} 节。"}
home.batch_waiting: {en: "A batch has 1 more to evaluate.|A batch has {n} more to evaluate.", zh: "批量评价中还有 {n} 节待处理。"}
home.empty: {en: No lessons yet, zh: 还没有课例}
home.empty_how: {en: "Choose “Add lessons”, and drop in a video and its plan.", zh: 点击“添加课例”，拖入课堂录像和教案即可开始。}
home.work: {en: Being evaluated, zh: 评价进度}
home.stuck: {en: Needs your attention, zh: 需要您处理}
home.unfinished:
  en: No report yet. Another program is evaluating it, or was stopped part-way.
  zh: 还没有报告。另一个程序正在评价它，或评价已中断。
home.cancel: {en: Cancel, zh: 取消}
home.retry: {en: Try again, zh: 重试}
home.dismiss: {en: Leave it as it was, zh: 保持原样}
home.change: {en: Change or delete…, zh: 修改或删除…}
home.next: {en: Review next, zh: 建议先审阅}
home.attempt: {en: "attempt {n}", zh: "第 {n} 次"}
home.all: {en: Lessons, zh: 课例列表}
home.show.all: {en: All, zh: 全部}
home.show.unsigned: {en: To sign, zh: 待签字}
home.show.signed: {en: Signed, zh: 已签字}
home.search: {en: "Search by name or topic", zh: 搜索姓名或课题}
home.group: {en: "Group {n}: {name}", zh: "第 {n} 组：{name}"}
home.groups_apart: {en: Scores in different tables do not compare., zh: 不同表格中的分数不可相互比较。}
home.lesson: {en: Lesson, zh: 课例}
home.report: {en: Report, zh: 报告}
home.files: {en: Files, zh: 文件}
home.nothing: {en: No lesson fits., zh: 没有符合条件的课例。}
home.legend:
  en: >-
    Scores are out of 10. Underlined ones are a trainer's; the rest are the program's draft. Choose a name to review and sign.
    “Report” is the draft with all its evidence; PDF and Word hold your changes.
  zh: 满分 10 分。带下划线的是指导教师的评分，其余为程序初评。点击名称即可审阅、签字。“报告”是附全部依据的初评，PDF 和 Word 则包含您的修改。
home.not_alike:
  en: Some scores rest on fewer criteria than others, as without a plan. “Cohort” compares them like for like.
  zh: 有些得分依据的指标较少，例如缺少教案时。如需相互比较，请看“总览”中的同口径得分。
home.before: {en: ← Before, zh: ← 上一页}
home.after: {en: After →, zh: 下一页 →}
home.page: {en: "Page {page} of {pages}, {found} lessons", zh: "第 {page}/{pages} 页，共 {found} 节"}
home.hand_back: {en: Hand back and export, zh: 反馈与导出}
home.all_pdf: {en: All as PDF, zh: 全部 PDF}
home.all_word: {en: All as Word, zh: 全部 Word}
home.sheet: {en: Scores for Excel, zh: 成绩表（Excel）}
home.anonymous: {en: Anonymised data, zh: 匿名研究数据}
home.only_signed: {en: "Only signed lessons, in the PDF, Word and anonymised downloads", zh: PDF、Word 和匿名数据仅包含已签字的课例}
home.exports_about:
  en: "A report is marked as a draft until you sign it. The anonymised data holds numbers, codes and times: no names, words or pictures."
  zh: 签字前的报告均标有“初稿”。匿名数据只含数值、编码和时间，不含姓名、文字或图像。
home.exporting: {en: "Preparing the download: {done}", zh: "正在准备下载：{done}"}
home.exported: {en: "Downloaded 1 lesson.|Downloaded {n} lessons.", zh: "已下载 {n} 节课。"}
home.exported_drafts: {en: "1 is a draft.|{n} are drafts.", zh: "其中 {n} 份为初稿。"}
home.exported_without: {en: "1 is left out.|{n} are left out.", zh: "另有 {n} 节未包含在内。"}
home.no_report: {en: It has no report., zh: 没有报告。}
