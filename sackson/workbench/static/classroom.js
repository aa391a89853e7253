// A link's board is opened once. Taking it out of the address lets a reload go on with the game, and hides the token.
function classroom({ model }) {
  model.send({ act: "loaded" });
  const theme = new URLSearchParams(location.search).get("theme");
  history.replaceState(null, "", location.pathname + (theme ? `?theme=${encodeURIComponent(theme)}` : ""));
}
