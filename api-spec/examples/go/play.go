// Plays a game against two bots and prints its export: go run . URL > game.jsonl
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"math/rand"
	"net/http"
	"os"

	"example/raspisnoy"
)

func accepted[T any](reply T, _ *http.Response, err error) T {
	if refusal, ok := err.(*raspisnoy.GenericOpenAPIError); ok {
		log.Fatalf("%v: %s", err, refusal.Body())
	} else if err != nil {
		log.Fatal(err)
	}
	return reply
}

func main() {
	settings := raspisnoy.NewConfiguration()
	settings.Servers = raspisnoy.ServerConfigurations{{URL: os.Args[1]}}
	client := raspisnoy.NewAPIClient(settings)

	me, bot, rules := raspisnoy.NewNewSeat(), raspisnoy.NewNewSeat(), raspisnoy.NewRulesInput()
	me.SetName("Anna")
	bot.SetBot(raspisnoy.BOTLEVEL_NORMAL)
	rules.SetMaxCards(2)
	terms := raspisnoy.NewNewGame()
	terms.SetSeats([]raspisnoy.NewSeat{*me, *bot, *bot})
	terms.SetRules(*rules)
	game := accepted(client.GamesAPI.CreateGame(context.Background()).NewGame(*terms).Execute())
	seat := context.WithValue(context.Background(), raspisnoy.ContextAccessToken, *game.SeatTokens[0])

	view := accepted(client.GamesAPI.GetGame(seat, game.Id).Execute())
	for view.Status == raspisnoy.GAMESTATUS_RUNNING {
		if len(view.Legal) == 0 {
			accepted(client.EventsAPI.GetEvents(seat, game.Id).After(int64(view.Seq)).Wait(30).Execute())
			view = accepted(client.GamesAPI.GetGame(seat, game.Id).Execute())
		} else {
			command := view.Legal[rand.Intn(len(view.Legal))] // your strategy goes here
			view = &accepted(client.CommandsAPI.SendCommand(seat, game.Id).Command(command).Execute()).View
		}
	}

	export := accepted(client.ProofAPI.ExportGame(seat, game.Id).Execute())
	defer os.Remove(export.Name())
	if _, err := io.Copy(os.Stdout, export); err != nil {
		log.Fatal(err)
	}
	feed := accepted(client.EventsAPI.GetEvents(seat, game.Id).Execute())
	fmt.Fprintln(os.Stderr, view.Status, "after", view.Rounds, "rounds and", len(feed.Events), "events")
}
