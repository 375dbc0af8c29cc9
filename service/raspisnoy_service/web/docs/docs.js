// The samples are to work as they stand, so the game that was last created here lends them its id and tokens.
let created = null;

const ui = SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  displayOperationId: true,
  tryItOutEnabled: true,
  validatorUrl: null, // by default it sends the spec's address to a validator on another host
  requestInterceptor(request) {
    if (created) request.url = request.url.replace(`/v1/games/${sampleId()}`, `/v1/games/${created}`);
    return request;
  },
  responseInterceptor(response) {
    if (response.status === 201 && response.body?.seat_tokens) adopt(response.body);
    return response;
  },
});

function sampleId() {
  return ui.specSelectors.specJson().getIn(["paths", "/v1/games/{id}", "get", "parameters", 0, "example"]);
}

function adopt(game) {
  created = game.id;
  const seat = game.seat_tokens.find(Boolean);
  const tokens = { watchToken: game.watch_token, inviteToken: game.invite_token, hostToken: game.host_token };
  if (ui.authSelectors.authorized().has("seatToken")) ui.authActions.logout(["seatToken"]);
  for (const [scheme, token] of Object.entries({ ...tokens, seatToken: seat })) {
    if (token) ui.preauthorizeApiKey(scheme, token);
  }
}
