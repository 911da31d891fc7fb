// The camera on the pupils keeps in step with the main recording, whose controls and sound serve both.
function followWithSecondCamera(main) {
  const second = document.getElementById("class-media");
  if (!second || !main) return;
  const LEEWAY = 0.3; // seconds; seeking for less would only make it stutter
  const follow = (event) => {
    second.hidden = Boolean(second.error);
    document.getElementById("class-unplayable").hidden = !second.error;
    if (!second.readyState) return;
    const time = main.currentTime - Number(second.dataset.offset);
    const covered = time >= 0 && time < second.duration;
    second.classList.toggle("off", !covered);
    second.playbackRate = main.playbackRate;
    const leeway = main.paused || event?.type === "seeking" ? 0.02 : LEEWAY;
    if (covered && Math.abs(second.currentTime - time) > leeway && (!second.seeking || leeway < LEEWAY)) second.currentTime = time;
    if (covered && !main.paused) second.play().catch(() => {});
    else second.pause();
  };
  for (const type of ["timeupdate", "seeking", "play", "pause", "ratechange"]) main.addEventListener(type, follow);
  for (const type of ["loadedmetadata", "error"]) second.addEventListener(type, follow);
  second.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : second.requestFullscreen?.()));
  follow();
}
