"""Every address of the app but the lesson page's."""

from mmtba.review.routes import adding, documents, home, running, static, video

ROUTERS = (static.router, home.router, documents.router, adding.router, running.router, video.router)
