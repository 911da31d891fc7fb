limits.lead:
  en: What could not be measured is left out of the scores. It never counts as zero.
  zh: 未能测量的内容不参与评分，也不按零分计。
limits.none: {en: Nothing had to be left out., zh: 各项内容均已测量。}
limits.failures: {en: What failed, zh: 未能完成的分析}
limits.warnings: {en: Warnings, zh: 提醒}

methods.inputs: {en: Files, zh: 输入文件}
methods.program: {en: Program, zh: 程序}
methods.version: {en: "mmtba {version}, {profile} profile", zh: "mmtba {version}，{profile} 配置"}
methods.settings: {en: "{n} setting|All {n} settings", zh: "全部 {n} 项设置"}
stage.speech: {en: Speech recognition, zh: 语音识别}
stage.vision: {en: Following the teacher, zh: 教师定位与跟踪}
stage.gestures: {en: Gesture recognition, zh: 手势识别}
stage.classroom: {en: Looking at the class, zh: 课堂行为识别}
stage.classroom_model: {en: Your classroom model, zh: 自备的课堂行为模型}
stage.class_video: {en: Joining the class video, zh: 同步学生机位}
stage.class_sound: {en: Hearing the class, zh: 齐读与掌声识别}
stage.moves: {en: Labelling the talk, zh: 教学语言分类}
stage.concepts: {en: Finding concepts, zh: 知识点识别}
stage.plan: {en: Linking the plan, zh: 教案对照}
stage.scores: {en: Scoring, zh: 评分}
stage.recording: {en: Copying the recording, zh: 复制音视频文件}
