// Plays a game against two bots and prints its export: java Play URL > game.jsonl
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import raspisnoy.ApiClient;
import raspisnoy.api.*;
import raspisnoy.api.CommandsApi.APISendCommandRequest;
import raspisnoy.api.EventsApi.APIGetEventsRequest;
import raspisnoy.api.GamesApi.APICreateGameRequest;
import raspisnoy.api.GamesApi.APIGetGameRequest;
import raspisnoy.api.ProofApi.APIExportGameRequest;
import raspisnoy.model.*;

public class Play {
    public static void main(String[] args) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(args[0]);
        NewSeat bot = new NewSeat().bot(BotLevel.NORMAL);
        NewGame terms = new NewGame()
            .seats(List.of(new NewSeat().name("Anna"), bot, bot))
            .rules(new RulesInput().maxCards(2));
        CreatedGame game = new GamesApi(client).createGame(APICreateGameRequest.newBuilder().newGame(terms).build());
        String id = game.getId(), token = game.getSeatTokens().get(0);

        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        GamesApi games = new GamesApi(client);
        EventsApi events = new EventsApi(client);
        CommandsApi commands = new CommandsApi(client);
        APIGetGameRequest look = APIGetGameRequest.newBuilder().id(id).build();
        View view = games.getGame(look);
        while (view.getStatus() == GameStatus.RUNNING) {
            List<Command> legal = view.getLegal();
            if (legal.isEmpty()) {
                events.getEvents(APIGetEventsRequest.newBuilder()
                    .id(id).after(view.getSeq().longValue()).waitSeconds(BigDecimal.valueOf(30)).build());
                view = games.getGame(look);
            } else {
                Command command = legal.get(new Random().nextInt(legal.size())); // your strategy goes here
                view = commands.sendCommand(APISendCommandRequest.newBuilder().id(id).command(command).build()).getView();
            }
        }

        Path export = new ProofApi(client).exportGame(APIExportGameRequest.newBuilder().id(id).build()).toPath();
        Files.copy(export, System.out);
        Files.delete(export);
        System.out.flush();
        int count = events.getEvents(APIGetEventsRequest.newBuilder().id(id).build()).getEvents().size();
        System.err.println(view.getStatus() + " after " + view.getRounds() + " rounds and " + count + " events");
    }
}
