package myriad.lang.ide.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.lang.source.Dialect;

/** Code templates. Each is proposed where the grammar accepts its first token. */
final class Snippets {
  private static final List<Proposal> PARTS =
      List.of(
          of("include", "another file", "include \"${path}\""),
          of("global", "shared variables", "global\n  ${int} ${name}"),
          of("procedure", "a procedure", "procedure ${name}()\nbegin\n  ${skip;}\nend"),
          of("thread", "a named thread", "thread ${name} runs ${main}()"),
          of("threads", "the threads at the start", "threads run ${main}()*"),
          of("type", "an enumeration", "type ${Name} = {${first}, ${second}}"),
          of("type", "a bounded integer", "type ${Name} = ${0}..${3}"),
          of("type", "a record", "type ${Node} = record { ${key}: ${elem}, next: ${Node} }"),
          of("type", "an abstract sort", "type ${Name}"),
          of("record", "with fields", "record { ${name}: ${int} }"),
          of("net", "a Petri net", "net\n  place ${name} := ${1}"),
          of("place", "of the net", "place ${name} := ${0}"),
          of(
              "rule",
              "move a token",
              "rule ${name} { ${from} := ${from} - 1; ${to} := ${to} + 1; }"),
          of("define", "an abbreviation", "define ${name}(${x}: ${int}): ${true}"),
          of("invariant", "about the globals", "invariant ${name}:\n  ${true}"),
          of(
              "invariant",
              "about each thread",
              "invariant ${name}(${i}: tid):\n  @${label}(${i}) -> ${true}"),
          of(
              "invariant",
              "mutual exclusion",
              "invariant ${mutex}(${i}: tid, ${j}: tid):\n  (@${label}(${i}) /\\ @${label}(${j})) -> ${i} = ${j}"),
          of("axiom", "a lemma", "axiom ${name}(${x}: ${int}):\n  ${true}"),
          of(
              "reachable",
              "some run gets there",
              "reachable ${name}(${i}: tid):\n  @${label}(${i})"),
          of("linearizable", "the procedures implement an object", "linearizable ${Set}"),
          of(
              "object",
              "a sequential specification",
              "object ${Name}\n  ${int} ${total} := ${0}\n  operation ${read}(): ${int} { result := ${total}; }\nendobject"),
          of("operation", "of the object", "operation ${name}(): ${int} { result := ${0}; }"),
          of(
              "abstraction",
              "the object, read off the state",
              "abstraction ${items}(${n}: ${Node}): ${n}.${key} where ${n} in chain(${head}, next)"),
          of("progress", "no deadlock", "progress deadlock-free"),
          of("progress", "every call returns", "progress starvation-free"),
          of("progress", "some call always returns", "progress lock-free"),
          of("progress", "each call ends on its own", "progress wait-free"),
          of(
              "fairness",
              "a statement is taken if it can be again and again",
              "fairness strong ${label}"),
          of("graph", "a proof graph", "graph\n  ${support} => ${goal}"),
          of(
              "property",
              "a response",
              "property ${name}(${k}: tid): [] (@${asking}(${k}) -> <> @${served}(${k}))"),
          of(
              "diagram",
              "the proof of a property",
              "diagram ${name}:\n  Nodes: ${start} { ${true} }\n  Initial: ${start}\n  Edges:"));

  private static final List<Proposal> STATEMENTS =
      List.of(
          of("if", "then", "if ${condition} then\n  ${skip;}\nendif"),
          of("if", "then, else", "if ${condition} then\n  ${first}\nelse\n  ${second}\nendif"),
          of("elsif", "another case", "elsif ${condition} then\n  ${skip;}"),
          of("for", "a loop that counts", "for ${i} := ${0} to ${n} do\n  ${skip;}\nendfor"),
          of("while", "a loop", "while ${condition} do\n  ${skip;}\nendwhile"),
          of("choice", "either of two", "choice\n  ${first}\n_or_\n  ${second}\nendchoice"),
          of("atomic", "one step", "atomic {\n  ${skip;}\n}"),
          of("rules", "a protocol", "rules\n  ${name} { ${skip;} }\nendrules"),
          of("broadcast", "to all others", "broadcast ${j} != me { ${skip;} }"),
          of("rendezvous", "with one other", "rendezvous ${j} != me { ${skip;} }"),
          of("await", "wait for a condition", "await ${condition};"),
          of("assert", "claim a condition", "assert ${condition};"),
          of("invariant", "before the next statement", "invariant ${condition};"),
          of("return", "leave the procedure", "return ${value};"));

  private static final List<Proposal> ANYWHERE =
      List.of(
          of("forall", "every other thread", "forall ${j} != me: ${condition}"),
          of("forall", "every value of a sort", "forall (${x}: ${int}): ${condition}"),
          of("forall", "every member of a set", "forall ${x} in ${set}: ${condition}"),
          of("exists", "some other thread", "exists ${j} != me: ${condition}"),
          of("exists", "some value of a sort", "exists (${x}: ${int}): ${condition}"),
          of("exists", "some member of a set", "exists ${x} in ${set}: ${condition}"),
          of("foreach", "one thread at a time", "foreach ${j} != me: ${condition}"),
          of("count", "how many threads", "count ${j}: ${condition}"),
          of("$", "ghost code", "$ ${ghost} := ${value}; $"));

  private Snippets() {}

  private static Proposal of(String first, String detail, String template) {
    return new Proposal(first, Kind.TEMPLATE, detail, "", template, Optional.empty());
  }

  private static Proposal forLeap(Proposal template) {
    return template.label().equals("return") ? template.inserting("return(${value});") : template;
  }

  /** LEAP's files have other headings, but the same statements. */
  static List<Proposal> startingWith(Set<String> tokens, Dialect dialect) {
    boolean program = dialect == Dialect.MYR || dialect == Dialect.PROGRAM;
    // The word 'invariant' starts both a statement and a part of the file.
    return Stream.concat((tokens.contains("skip") ? STATEMENTS : PARTS).stream(), ANYWHERE.stream())
        .filter(template -> program && tokens.contains(template.label()))
        .map(template -> dialect.isLeap() ? forLeap(template) : template)
        .toList();
  }
}
