package myriad.engine.search;

import myriad.logic.State;

/** A run and its last state. */
record SearchNode(Schedule run, State state) {
  SearchNode(State start) {
    this(new Schedule(start), start);
  }
}
