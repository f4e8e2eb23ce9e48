package myriad.engine.result;

/** That a search has seen every state of a finite instance, and how many it had to store. */
public record Exhausted(int states) implements Detail {
  @Override
  public String summary() {
    return "all " + Counts.of(states, "state");
  }
}
