// The recording. Every method is safe to call when there is none, or when it cannot be played.
class Player {
  constructor(onTime) {
    this.media = document.getElementById("media");
    if (!this.media) return;
    const media = this.media;
    followWithSecondCamera(media);
    const picker = document.getElementById("picker");
    const check = () => {
      if (media.error) this.explain(picker.files.length ? "chosen" : "file");
      else if (media.readyState) this.explain(media.videoWidth === 0 ? "picture" : null);
    };
    media.addEventListener("error", check);
    media.addEventListener("loadedmetadata", check);
    check(); // Either event may have come before this script ran.
    media.addEventListener("timeupdate", () => media.paused || onTime(media.currentTime, false));
    media.addEventListener("seeking", () => onTime(media.currentTime, true));
    picker.addEventListener("change", () => {
      if (!picker.files.length) return;
      URL.revokeObjectURL(media.src);
      media.src = URL.createObjectURL(picker.files[0]);
      if (this.wanted) media.currentTime = this.wanted;
    });
  }

  explain(problem) {
    const notice = document.getElementById("unplayable");
    notice.hidden = !problem;
    for (const text of notice.querySelectorAll("[data-problem]")) text.hidden = text.dataset.problem !== problem;
    this.media.hidden = Boolean(this.media.error);
  }

  playFrom(time) {
    this.wanted = time;
    if (!this.media || this.media.error) return;
    // A transcript can outlast a recording that was cut short.
    if (time >= this.media.duration) return this.pause();
    this.media.currentTime = time;
    this.play();
  }

  play() {
    // A browser may refuse to start by itself; the moment is still there to play.
    this.media.play().catch(() => {});
  }

  // False when there is nothing to play.
  toggle() {
    if (!this.media || this.media.error) return false;
    if (this.media.paused) this.play();
    else this.pause();
    return true;
  }

  pause() {
    this.media?.pause();
  }
}
