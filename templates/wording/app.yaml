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
  en: Open the link that mmtba shows when it starts. The link changes each time, so that nobody else can open your lessons.
  zh: 请打开 mmtba 启动时显示的链接。为防止他人查看课例，每次启动的链接都不同。
problem.foreign:
  en: This request came from another site or address, so it was refused.
  zh: 此请求来自其他网站或地址，已被拒绝。
problem.no_page: {en: There is no such page., zh: 没有这个页面。}
problem.no_lesson: {en: There is no such lesson. It may have been deleted., zh: 没有这个课例，它可能已被删除。}
problem.no_report:
  en: This lesson has no report yet. The list of lessons shows how far it is.
  zh: 此课例还没有报告，可在课例列表中查看进度。
problem.no_video:
  en: The recording is not in this lesson's folder. Put it back, or add the lesson again.
  zh: 此课例的文件夹中没有录像或录音。请将文件放回，或重新添加课例。
problem.request: {en: The app could not use what was sent. Reload the page and check the values., zh: 无法处理所提交的内容。请刷新页面并检查填写的内容。}
problem.other: {en: "{detail}", zh: "未能完成。请检查所用文件后重试；如仍不成功，可将以下说明转给技术人员：{detail}"}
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
queue.working: {en: Evaluating…, zh: 正在评估…}
queue.cancelled: {en: Cancelled. Trying again carries on from what was done., zh: 已取消。重试时会接着已完成的部分继续。}
task.other: {en: Evaluating, zh: 正在评估}
task.Fetching: {en: "Fetching a model, this once", zh: 下载模型（仅首次）}
task.Reading the plan: {en: Reading the plan, zh: 识别教案}
task.Transcribing: {en: Transcribing, zh: 转写语音}
task.Telling voices apart: {en: Telling voices apart, zh: 区分说话人}
task.Following the teacher: {en: Following the teacher, zh: 跟踪教师}
task.Reading the board: {en: Reading the board, zh: 识别板书}
task.Labelling gestures: {en: Labelling gestures, zh: 识别手势}
task.Asking the judge: {en: Asking the language model, zh: 语言模型评课}

video.preparing: {en: "Making a copy that the browser can play: {done}", zh: "正在生成浏览器可播放的副本：{done}"}
video.failed: {en: "No playable copy could be made. {why}", zh: "未能生成可播放的副本。{why}"}
video.without: {en: Open the report without the recording, zh: 不等录像，先打开报告}
