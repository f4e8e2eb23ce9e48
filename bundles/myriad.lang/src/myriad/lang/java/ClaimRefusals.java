package myriad.lang.java;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.util.ElementFilter;
import myriad.engine.program.Compiler;
import myriad.engine.task.Invariant;
import myriad.lang.model.Access;
import myriad.lang.model.Annotation;
import myriad.lang.model.Assert;
import myriad.lang.model.Call;
import myriad.lang.model.Declaration;
import myriad.lang.model.Invocation;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.source.InputError;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Refuses claims whose proof would say less of a class than it seems to. */
record ClaimRefusals(JavaClaims claims, ClassLayout layout) {
  /** Refuses what takes the name of a field or a method, or starts a thread in one. */
  void refuseNames() {
    Set<String> methods =
        ElementFilter.methodsIn(layout.main().getEnclosedElements()).stream()
            .map(Members::name)
            .collect(Collectors.toCollection(HashSet::new));
    claims.values().forEach((name, it) -> refuseHiding(it, name, layout.globalFields(), "field"));
    // Many a class has a method of this name, which no claim is about.
    if (claims
        .all(part -> part.getProcedures())
        .anyMatch(it -> it.getName().equals(Compiler.MAIN))) {
      methods.remove(Compiler.MAIN);
    }
    claims
        .all(part -> part.getProcedures())
        .forEach(it -> refuseHiding(it, it.getName(), methods, "method"));
    refuseStartsIn(methods);
  }

  private static void refuseHiding(
      EObject declaration, String name, Collection<String> members, String kind) {
    if (members.contains(name)) {
      throw new InputError(
          Spans.name(declaration),
          Wording.quoted(name) + " is a " + kind + " of the class already; give this another name");
    }
  }

  /** The claims about calls leave out the procedure that a thread starts in. */
  private void refuseStartsIn(Set<String> methods) {
    if (claims
        .all(part -> part.getProgress())
        .allMatch(it -> Spans.name(it).text().equals(Invariant.DEADLOCK_FREE))) {
      return;
    }
    claims
        .all(part -> EcoreUtil2.getAllContentsOfType(part, Invocation.class))
        .filter(
            it ->
                methods.contains(it.getName())
                    && !(it.eContainer() instanceof Call || it.eContainer() instanceof Update))
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  Spans.name(it),
                  "the claim of progress is about calls, and this is none; start the thread in a procedure that calls the method");
            });
  }

  /**
   * Only the methods are searched for races, and for the fields that change. To be called when all
   * variables are known.
   */
  void refuseAccess() {
    Set<String> globals =
        layout.globals().stream()
            .map(JavaTerm.Variable::name)
            .collect(Collectors.toCollection(HashSet::new));
    for (int known = -1; known < globals.size(); ) {
      known = globals.size();
      claims
          .all(part -> part.getAbbreviations())
          .filter(it -> accesses(it, globals).findAny().isPresent())
          .forEach(it -> globals.add(it.getName()));
    }
    claims
        .all(part -> part.getProcedures())
        .flatMap(it -> accesses(it, globals))
        .filter(it -> !isClaim(it))
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  Spans.name(it),
                  "a client can use the fields of the class only in assertions and ghost code; call a method");
            });
  }

  /** Where a declaration names one of some globals, or a field of a Java object. */
  private Stream<EObject> accesses(EObject declaration, Set<String> globals) {
    List<String> locals =
        EcoreUtil2.getAllContentsOfType(declaration, Declaration.class).stream()
            .map(it -> it.getName())
            .toList();
    List<String> fields =
        layout.types().stream()
            .flatMap(it -> layout.fieldsOf(it).stream())
            .map(JavaTerm.Variable::name)
            .toList();
    return EcoreUtil2.eAllContentsAsList(declaration).stream()
        .filter(
            it ->
                it instanceof Reference name
                        && globals.contains(name.getName())
                        && !locals.contains(name.getName())
                    || it instanceof Access field && fields.contains(field.getName()));
  }

  private static boolean isClaim(EObject part) {
    return part instanceof Assert
        || part instanceof Annotation
        || part.eContainer() != null
            && (part.eContainingFeature().getName().equals("ghost") || isClaim(part.eContainer()));
  }
}
