package myriad.soundness;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A random protocol that creates and deletes threads, as text and as a search of its own. The
 * search has no pool of identities: a child is a new one at any place in the order, or any that is
 * dead.
 */
final class SpawningProtocol {
  private static final List<String> VALUES = List.of("a", "b", "c");

  /** One identity. A dead one stays while something holds it. */
  private record Identity(boolean alive, int value, boolean isLast) {}

  /** The identities in their order, and two flags. */
  private record World(List<Identity> row, boolean up, boolean down) {
    int last() {
      return IntStream.range(0, row.size()).filter(i -> row.get(i).isLast()).findAny().orElse(-1);
    }

    IntStream living() {
      return IntStream.range(0, row.size()).filter(i -> row.get(i).alive());
    }

    World changed(UnaryOperator<List<Identity>> change) {
      return new World(List.copyOf(change.apply(new ArrayList<>(row))), up, down);
    }

    World with(int place, Identity identity) {
      return changed(
          all -> {
            all.set(place, identity);
            return all;
          });
    }
  }

  private record Guard(String text, BiPredicate<World, Integer> holds) {}

  private record Effect(String text, BiFunction<World, Integer, List<World>> results) {}

  private record Rule(int from, Guard guard, int to, Effect effect) {}

  /** A claim, and whether it holds in a world. */
  record Claim(String text, Predicate<World> holds) {}

  private final Dice dice;
  private final int most;
  private final List<Rule> rules = new ArrayList<>();
  private final Set<World> reachable = new HashSet<>();

  SpawningProtocol(Dice dice, int most) {
    this.dice = dice;
    this.most = most;
    rules.add(new Rule(0, new Guard("true", (world, me) -> true), 0, spawn(1)));
    rules.add(new Rule(1, guard(), 2, note()));
    rules.add(new Rule(dice.between(1, 2), guard(), 2, exit()));
    for (int more = 0; more < 2; more++) {
      Effect effect =
          dice.pick(List.of(remember(), remember(), note(), spawn(dice.between(0, 2)), exit()));
      rules.add(new Rule(dice.between(0, 2), guard(), dice.between(0, 2), effect));
    }
    search();
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (Rule rule : rules) {
      text.append(
          "r%d { await s = %s /\\ (%s); s := %s; %s }%n"
              .formatted(
                  text.length(),
                  VALUES.get(rule.from()),
                  rule.guard().text(),
                  VALUES.get(rule.to()),
                  rule.effect().text()));
    }
    return """
        type S = {a, b, c}
        global tid last := # bool up := false bool down := false
        threads run p(a)
        procedure p(s: S) begin rules
        %sendrules end
        """
        .formatted(text);
  }

  List<Claim> claims() {
    int one = dice.between(0, 2);
    int other = dice.between(0, 2);
    return List.of(
        new Claim("~(up /\\ down)", world -> !(world.up() && world.down())),
        new Claim(
            "~(i < j /\\ s(i) = %s /\\ s(j) = %s)".formatted(VALUES.get(one), VALUES.get(other)),
            world ->
                world
                    .living()
                    .noneMatch(
                        i ->
                            world.row().get(i).value() == one
                                && world
                                    .living()
                                    .anyMatch(j -> i < j && world.row().get(j).value() == other))),
        new Claim("~(i < j /\\ j < k)", world -> world.living().count() < 3));
  }

  boolean isTrue(Claim claim) {
    return reachable.stream().allMatch(claim.holds());
  }

  private void search() {
    Deque<World> waiting =
        new ArrayDeque<>(List.of(new World(List.of(new Identity(true, 0, false)), false, false)));
    while (!waiting.isEmpty()) {
      World world =
          waiting
              .remove()
              .changed(row -> row.stream().filter(it -> it.alive() || it.isLast()).toList());
      if (reachable.add(world)) {
        world.living().forEach(me -> rules.forEach(rule -> waiting.addAll(fire(rule, world, me))));
      }
    }
  }

  private static List<World> fire(Rule rule, World world, int me) {
    Identity own = world.row().get(me);
    return own.value() == rule.from() && rule.guard().holds().test(world, me)
        ? rule.effect()
            .results()
            .apply(world.with(me, new Identity(true, rule.to(), own.isLast())), me)
        : List.of();
  }

  private Guard guard() {
    return dice.pick(
        List.of(
            new Guard("true", (world, me) -> true),
            new Guard("last != me", (world, me) -> world.last() != me),
            new Guard("last = me", (world, me) -> world.last() == me),
            new Guard("last < me", (world, me) -> world.last() < me),
            new Guard("exists j: j != me", (world, me) -> world.living().count() > 1)));
  }

  private Effect note() {
    return dice.pick(
        List.of(
            note("exists j: j < me", (world, me) -> world.living().anyMatch(j -> j < me)),
            note("me < last", (world, me) -> me < world.last()),
            note("last = me", (world, me) -> world.last() == me)));
  }

  private static Effect note(String condition, BiPredicate<World, Integer> holds) {
    return new Effect(
        "if %s then up := true; else down := true; endif".formatted(condition),
        (world, me) -> {
          boolean yes = holds.test(world, me);
          return List.of(new World(world.row(), world.up() || yes, world.down() || !yes));
        });
  }

  private static Effect remember() {
    return new Effect(
        "last := me;",
        (world, me) ->
            List.of(
                world.changed(
                    row ->
                        IntStream.range(0, row.size())
                            .mapToObj(
                                i -> new Identity(row.get(i).alive(), row.get(i).value(), i == me))
                            .toList())));
  }

  private static Effect exit() {
    return new Effect(
        "exit;",
        (world, me) -> List.of(world.with(me, new Identity(false, 0, world.last() == me))));
  }

  private Effect spawn(int value) {
    return new Effect(
        "spawn p(" + VALUES.get(value) + ");",
        (world, me) -> world.living().count() < most ? births(world, value) : List.of());
  }

  private static List<World> births(World world, int value) {
    List<World> worlds = new ArrayList<>();
    for (int place = 0; place <= world.row().size(); place++) {
      List<Identity> row = new ArrayList<>(world.row());
      row.add(place, new Identity(true, value, false));
      worlds.add(new World(row, world.up(), world.down()));
      if (place < world.row().size() && !world.row().get(place).alive()) {
        worlds.add(world.with(place, new Identity(true, value, world.last() == place)));
      }
    }
    return worlds;
  }
}
