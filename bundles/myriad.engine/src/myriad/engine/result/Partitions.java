package myriad.engine.result;

import java.util.List;

/**
 * A proof by trace partitioning (Narayan, Sharma, Guha and Arun-Kumar, "From Traces To Proofs").
 * The properties of a run are proved together, and each lists the partitions whose sample trace
 * would have broken it.
 */
public record Partitions(List<Partition> partitions) implements Detail {
  public Partitions {
    partitions = List.copyOf(partitions);
  }

  @Override
  public String summary() {
    int count = partitions.size();
    return "from traces, with "
        + (count == 0 ? "no partition of its own" : Counts.of(count, "partition"));
  }
}
