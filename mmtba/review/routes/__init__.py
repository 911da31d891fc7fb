"""Every address of the app but the lesson page's."""

from mmtba.review.routes import running, static, video

ROUTERS = (static.router, running.router, video.router)
