// Plays a game against two bots and prints its export: java Play URL > game.jsonl
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import raspisnoy.ApiClient;
import raspisnoy.api.*;
import raspisnoy.model.*;

public class Play {
    public static void main(String[] args) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(args[0]);
        NewSeat bot = new NewSeat().bot(BotLevel.NORMAL);
        NewGame terms = new NewGame()
            .seats(List.of(new NewSeat().name("Anna"), bot, bot))
            .rules(new RulesInput().maxCards(2));
        CreatedGame game = new GamesApi(client).createGame(terms, null, null);
        String id = game.getId(), token = game.getSeatTokens().get(0);

        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        GamesApi games = new GamesApi(client);
        EventsApi events = new EventsApi(client);
        CommandsApi commands = new CommandsApi(client);
        View view = games.getGame(id, null);
        while (view.getStatus() == GameStatus.RUNNING) {
            List<Command> legal = view.getLegal();
            if (legal.isEmpty()) {
                events.getEvents(id, view.getSeq().longValue(), null, BigDecimal.valueOf(30), null);
                view = games.getGame(id, null);
            } else {
                Command command = legal.get(new Random().nextInt(legal.size())); // your strategy goes here
                view = commands.sendCommand(id, command, null).getView();
            }
        }

        Path export = new ProofApi(client).exportGame(id, null).toPath();
        Files.copy(export, System.out);
        Files.delete(export);
        System.out.flush();
        int count = events.getEvents(id, null, null, null, null).getEvents().size();
        System.err.println(view.getStatus() + " after " + view.getRounds() + " rounds and " + count + " events");
    }
}
