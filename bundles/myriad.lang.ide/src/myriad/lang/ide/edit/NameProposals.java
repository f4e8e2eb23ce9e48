package myriad.lang.ide.edit;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.builtin.Sorts;
import myriad.lang.ide.analysis.Mention;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Access;
import myriad.lang.model.Binder;
import myriad.lang.model.Declaration;
import myriad.lang.model.Expression;
import myriad.lang.model.FieldValue;
import myriad.lang.model.Invocation;
import myriad.lang.model.Location;
import myriad.lang.model.Move;
import myriad.lang.model.New;
import myriad.lang.model.Reference;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Source;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/** Proposes the names in scope at a word, the likeliest first. */
final class NameProposals {
  private final RunIndex index;
  private final Word word;
  private final EObject owner;
  private final Supplier<String> nearestThread =
      Suppliers.memoize(() -> boundThreads().findFirst().orElse(Variable.ME.name()));

  NameProposals(RunIndex index, Word word) {
    this.index = index;
    this.word = word;
    this.owner = word.owner();
  }

  List<Proposal> proposals() {
    List<Proposal> proposals = new ArrayList<>();
    if (owner instanceof FieldValue
        || index.recordOf(owner).isPresent()
        || PrimitiveUses.startOfWalk(owner, index).isPresent()) {
      index.recordOf(owner).ifPresent(record -> proposals.addAll(declaredFields(record)));
    } else if (word.isSort() || owner instanceof New) {
      proposals.addAll(sorts());
    } else if (owner instanceof Reference reference
        && word.feature().equals("name")
        && reference.getProcedure() == null) {
      proposals.addAll(terms(reference));
    } else if (owner instanceof Access access) {
      Expectations.record(access, index).ifPresent(record -> proposals.addAll(fields(record)));
    } else if (index.mention(word.span()).filter(Mention::defines).isEmpty()) {
      written(index.candidates(word))
          .map(each -> defined(each, each.name()))
          .forEach(proposals::add);
    }
    new TreeSet<>(index.choices(word))
        .forEach(each -> proposals.add(Proposal.word(each, Kind.KEYWORD, "")));
    List<String> expected =
        owner instanceof Expression term ? Expectations.of(term, index) : List.of();
    proposals.sort(Comparator.comparingInt(proposal -> misfit(proposal, expected)));
    return proposals;
  }

  /**
   * Ranks a proposal by its sort. A formula often starts with a variable of another sort, and a
   * term with a pointer.
   */
  private static int misfit(Proposal proposal, List<String> expected) {
    boolean fits = proposal.sort().filter(expected::contains).isPresent();
    boolean variable =
        !Set.of(Kind.OPERATOR, Kind.CONSTANT, Kind.KEYWORD).contains(proposal.kind());
    if (expected.contains(Sort.BOOL.keyword()) && variable) {
      return fits ? 0 : 1;
    }
    return fits ? 2 : 3;
  }

  /**
   * Leaves out names that error recovery inserted, and the one that the word being typed declares.
   */
  private Stream<Definition<?>> written(List<Definition<?>> definitions) {
    return definitions.stream()
        .filter(each -> each.span().text().equals(each.name()))
        .filter(each -> !Position.of(each.span()).equals(Position.of(word.span())));
  }

  /** The declared types come first, and the names that LEAP has for sets and arrays last. */
  private List<Proposal> sorts() {
    List<Proposal> proposals = new ArrayList<>();
    written(index.types())
        .filter(type -> word.isSort() || ((Sort) type.value()).isReference())
        .forEach(type -> proposals.add(defined(type, type.name())));
    if (!word.isSort()) {
      return proposals;
    }
    Set<String> names = new LinkedHashSet<>();
    Sort.OF_LEAP.stream().map(Sort::keyword).filter(Sorts.names()::contains).forEach(names::add);
    if (!Source.isLeap(owner)) {
      names.addAll(new TreeSet<>(Builtins.SORT_CONSTRUCTORS.keySet()));
      names.add(Sort.CONDITION.keyword());
    }
    names.addAll(new TreeSet<>(Sorts.names()));
    names.forEach(name -> proposals.add(sort(name)));
    return proposals;
  }

  private static Proposal sort(String name) {
    List<String> parts = Builtins.SORT_CONSTRUCTORS.getOrDefault(name, List.of());
    return Proposal.word(name, Kind.SORT, Builtins.meaningOfSort(name))
        .inserting(parts.isEmpty() ? name : name + "[" + Proposal.placeholders(parts) + "]");
  }

  private List<Proposal> declaredFields(Sort record) {
    List<Proposal> proposals = new ArrayList<>();
    for (Definition<?> field : written(index.fields(record)).toList()) {
      Proposal proposal = defined(field, field.name());
      Sort store = ((VariableSymbol) field.value()).variable().sort();
      if (owner instanceof Access access) {
        proposals.addAll(access.isPointer() ? List.of() : List.of(proposal));
      } else if (owner instanceof FieldValue && !isGiven(field.name())) {
        proposals.add(proposal.inserting(field.name() + ": "));
      } else if (owner instanceof Reference && RecordType.isLink(store)) {
        String level = store.element() == record ? "" : "[${0}]";
        proposals.add(proposal.inserting(field.name() + level));
      }
    }
    return proposals;
  }

  private boolean isGiven(String field) {
    return ((New) owner.eContainer())
        .getFields().stream().anyMatch(given -> given != owner && given.getName().equals(field));
  }

  private List<Proposal> primitives() {
    return Stream.of(Primitive.values())
        .filter(primitive -> Placement.allows(primitive, owner))
        .map(it -> proposal(Builtins.usage(it), Kind.OPERATOR, Builtins.meaning(it)))
        .toList();
  }

  /** Ghost code reaches a ghost field through an ordinary reference. */
  private boolean canStartPlace(Proposal variable) {
    boolean ghost = variable.kind() == Kind.GHOST_VARIABLE;
    if (!Elements.isInGhostCode(owner)) {
      return !ghost;
    }
    return ghost
        || variable.sort().flatMap(index::type).stream()
            .flatMap(type -> index.fields((Sort) type.value()).stream())
            .anyMatch(field -> ((VariableSymbol) field.value()).ghost());
  }

  private List<Proposal> terms(Reference reference) {
    List<Proposal> proposals = new ArrayList<>(variables(reference));
    if (reference.eContainer() instanceof Move) {
      proposals.removeIf(
          each ->
              !each.sort().equals(Optional.of(Sort.TID.keyword()))
                  || !each.label().equals(each.template()));
      return proposals;
    }
    if (Placement.isAssigned(reference)) {
      proposals.removeIf(each -> each.kind() == Kind.CONSTANT || !canStartPlace(each));
      proposals.addAll(primitives());
      return proposals;
    }
    proposals.addAll(primitives());
    if (Placement.isStored(reference) && !Source.isLeap(reference)) {
      proposals.add(Proposal.word(Builtins.ANY, Kind.KEYWORD, Builtins.meaning(Builtins.ANY)));
    }
    for (String name : new TreeSet<>(Constants.names())) {
      Optional<String> sort = Constants.named(name).map(term -> term.sort().keyword());
      proposals.add(
          new Proposal(
              name, Kind.CONSTANT, sort.orElseThrow(), Builtins.meaning(name), name, sort));
    }
    for (String name : operators(reference)) {
      for (Builtins.Usage usage : Builtins.usages(name)) {
        proposals.add(proposal(usage, Kind.OPERATOR, Builtins.meaning(name)));
      }
    }
    return proposals;
  }

  private Set<String> operators(Reference reference) {
    Set<String> names = new TreeSet<>(OperatorTable.names());
    names.addAll(index.builtInLocals());
    names.removeIf(name -> !Character.isLetter(name.charAt(0)));
    if (Placement.isStored(reference)) {
      Stream.of(Generator.values()).map(Generator::word).forEach(names::add);
    } else if (Elements.isInClaim(reference)) {
      names.addAll(List.of("calling", "remaining"));
    } else if (reference.eContainer() instanceof Binder && names.contains("parent")) {
      names.add("children");
    }
    return names;
  }

  /** A claim sees the locals of all procedures, and has to qualify those that are ambiguous. */
  private List<Proposal> variables(Reference reference) {
    List<Definition<?>> visible = written(index.visible(reference)).toList();
    Map<String, Long> homonyms =
        visible.stream().collect(Collectors.groupingBy(Definition::name, Collectors.counting()));
    Map<String, Proposal> proposals = new LinkedHashMap<>();
    for (Definition<?> definition : visible) {
      String name = definition.name();
      if (needsThread(definition) && definition.value() instanceof VariableSymbol local) {
        boolean clear = !Builtins.isOperator(name) && homonyms.get(name) == 1;
        name = clear && !Source.isLeap(reference) ? name : local.variable().qualifiedName();
      }
      proposals.putIfAbsent(name, defined(definition, name));
    }
    List<Proposal> all = new ArrayList<>(proposals.values());
    if (!Elements.isInClaim(owner)) {
      for (String thread : boundThreads().toList()) {
        visible.stream()
            .filter(NameProposals::isLocal)
            .forEach(local -> all.add(defined(local, local.name()).ofThread(thread)));
      }
    }
    return all;
  }

  private static boolean isLocal(Definition<?> definition) {
    return definition.value() instanceof VariableSymbol symbol
        && symbol.variable().kind() == Variable.Kind.LOCAL;
  }

  private boolean needsThread(Definition<?> definition) {
    return isLocal(definition) && Elements.isInClaim(owner);
  }

  private List<Proposal> fields(Sort record) {
    List<Proposal> proposals = new ArrayList<>();
    for (String name : new TreeSet<>(Fields.names())) {
      for (Builtins.Usage usage : Builtins.usagesOfField(name, record)) {
        proposals.add(proposal(usage, Kind.FIELD, Builtins.meaningOfField(name)));
      }
    }
    return proposals;
  }

  private static Proposal proposal(Builtins.Usage usage, Kind kind, String meaning) {
    boolean bare = kind == Kind.FIELD && usage.operands().isEmpty();
    return new Proposal(
        usage.name(),
        kind,
        bare ? usage.result().orElseThrow().keyword() : usage.signature(),
        meaning,
        bare ? usage.name() : Proposal.applied(usage.name(), usage.operands()),
        usage.result().map(Sort::keyword));
  }

  private Proposal defined(Definition<?> definition, String name) {
    EObject element = index.element(definition).orElse(owner);
    Optional<String> sort = Expectations.type(definition);
    String detail =
        element instanceof Declaration || !Elements.variables(element).isEmpty() || sort.isEmpty()
            ? Elements.detail(element)
            : sort.get();
    return new Proposal(
        name,
        Elements.kind(definition, index),
        detail,
        Comments.on(element),
        template(definition, name),
        sort);
  }

  private String template(Definition<?> definition, String name) {
    if (definition.value() instanceof ProcedureSymbol procedure && owner instanceof Invocation) {
      return Proposal.applied(name, procedure.parameters().stream().map(Variable::name).toList());
    }
    if (definition.value() instanceof Abbreviation used && !used.parameters().isEmpty()) {
      return Proposal.applied(name, used.parameters().stream().map(Variable::name).toList());
    }
    if (!needsThread(definition) && !(owner instanceof Location)) {
      return name;
    }
    return Proposal.applied(name, List.of(nearestThread.get()));
  }

  /** The threads that a claim, a quantifier, a broadcast or a rendez-vous names here. */
  private Stream<String> boundThreads() {
    return index.visible(owner).stream()
        .filter(
            each ->
                each.value() instanceof VariableSymbol symbol
                    && symbol.variable().kind() == Variable.Kind.LOGICAL
                    && symbol.variable().sort() == Sort.TID)
        .map(Definition::name)
        .filter(each -> !each.equals(word.text()));
  }
}
