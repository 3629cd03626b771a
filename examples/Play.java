// Plays a whole dogfight against the bot, with a client that is generated from openapi.yaml:
//   npx @redocly/cli@2.83.0 generate-client openapi.yaml --generator java --output build/client.ts
//   javac -d build build/Client.java examples/Play.java
//   java -cp build Play [SERVER]
import java.util.List;
import java.util.Map;
import java.util.UUID;
import xwingreferee.Client;
import xwingreferee.Client.*;

public class Play {
  public static void main(String[] args) throws InterruptedException {
    String server = args.length > 0 ? args[0] : "http://127.0.0.1:3000";
    Auth auth = new Auth();
    Client api = new Client(new Config().serverUrl(server).auth(auth));

    String name = "Pilot " + UUID.randomUUID().toString().substring(0, 8);
    auth.bearer(api.signUp(SignUpRequest.fromJson(Map.of("name", name))).token());

    // A record's constructor grows with each release, and `fromJson` takes only the fields that are wanted.
    Match match = api.createMatch(CreateMatchRequest.fromJson(Map.of(
        "mission", "dogfight",
        "seats", List.of(Map.of("side", "red", "controller", "me"), Map.of("side", "blue", "controller", "bot")))));

    while (match.result() == null) {
      if (match.pending().isEmpty()) {
        Thread.sleep(20);
        match = api.getMatch(match.id(), null);
      } else {
        Decision decision = match.pending().get(0);
        Map<String, String> command = Map.of("decision", decision.id(), "option", choose(decision));
        match = api.sendCommand(match.id(), CommandRequest.fromJson(command)).match();
      }
    }

    for (long seen = -1; seen < match.version(); ) {
      for (MatchUpdate update : api.listMatchUpdates(match.id(), new ListMatchUpdatesParams().after(seen)).items()) {
        for (Object event : update.events()) System.out.println(describe(event));
        seen = update.version();
      }
    }
    System.out.println("Watch it again at " + server + "/play#match=" + match.id());
  }

  /** Every listed option is legal, so a player needs no rules. This one focuses when it can. */
  static String choose(Decision decision) {
    return decision.options().stream().map(Option::id).filter("focus"::equals).findAny().orElse(decision.default_());
  }

  /** Any event can be read as the fallback, and one whose type is known also as that type. */
  static String describe(Object json) {
    UnknownMatchEvent event = UnknownMatchEvent.fromJson(json);
    if (!event.type().equals("ship-moved")) return event.text();
    Pose to = GameEventShipMoved.fromJson(json).to();
    return event.text() + " It is at " + Math.round(to.x()) + ", " + Math.round(to.y()) + ".";
  }
}
