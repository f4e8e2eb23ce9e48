package myriad.lang.ide.edit;

import static myriad.lang.source.Wording.quoted;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Access;
import myriad.lang.model.Expression;
import myriad.lang.model.FieldValue;
import myriad.lang.model.Index;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.TypeDefinition;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import org.eclipse.emf.ecore.EObject;

/**
 * Quick fixes that add a missing field to a record, or replace an arrow before a field with a dot.
 */
record FieldFixes(RunIndex index, Span problem) {
  List<Fix> all() {
    Region region = Region.of(problem);
    return Optional.ofNullable(index.words(Proof.fileOf(problem)).lowerEntry(region.end()))
        .map(entry -> entry.getValue())
        .filter(last -> last.feature().equals("name"))
        .flatMap(last -> index.recordOf(last.owner()).map(record -> of(last, record)))
        .orElse(List.of());
  }

  private List<Fix> of(Word field, Sort record) {
    if (field.owner() instanceof Access access && access.isPointer()) {
      Region gap = new Region(Region.of(Spans.of(access.getBase())).end(), field.start());
      Edit dot = new Edit(Proof.fileOf(problem), gap, ".");
      return List.of(new Fix("Change '->' to '.'", problem, List.of(dot)));
    }
    if (field.start() != problem.offset() || index.mention(field.span()).isPresent()) {
      return List.of();
    }
    return index.type(record.keyword()).flatMap(index::element).stream()
        .flatMap(
            type ->
                sorts(field.owner(), record).stream()
                    .map(sort -> added((TypeDefinition) type, field, sort)))
        .toList();
  }

  private List<String> sorts(EObject use, Sort record) {
    if (use instanceof FieldValue given) {
      return List.of(
          Expectations.name(Expectations.sort(given.getValue(), index).orElse(Sort.INT)));
    }
    if (PrimitiveUses.startOfWalk(use, index).isPresent()) {
      Sort link = use.eContainer() instanceof Index ? Sort.map(Sort.INT, record) : record;
      return List.of(link.keyword());
    }
    return Expectations.few((Expression) use, index, Sort.INT);
  }

  /** The field goes on a line of its own if the last one has that. */
  private Fix added(TypeDefinition type, Word use, String sort) {
    String field = (isWrittenByGhostCode(use.owner()) ? "ghost " : "") + use.text() + ": " + sort;
    String title = "Add the field " + quoted(field) + " to " + quoted(type.getName());
    if (type.getFields().isEmpty()) {
      Span brace = Spans.lastToken(type);
      Edit only = Edit.insertion(Proof.fileOf(brace), brace.offset(), field + " ");
      return new Fix(title, problem, List.of(only));
    }
    Span last = Spans.of(Iterables.getLast(type.getFields()));
    String text = Source.of(type).text();
    String indent = Lines.before(text, last.offset());
    int end = Region.of(last).end();
    String rest = Lines.restOf(text, end);
    String comment = rest.strip().startsWith("//") ? rest : "";
    String gap = indent.isBlank() ? comment + Lines.ending(text) + indent : " ";
    Region kept = new Region(end, end + (indent.isBlank() ? comment.length() : 0));
    return new Fix(title, problem, List.of(new Edit(Proof.fileOf(last), kept, "," + gap + field)));
  }

  private static boolean isWrittenByGhostCode(EObject use) {
    return use.eContainingFeature() == Literals.UPDATE__TARGET && Elements.isInGhostCode(use);
  }
}
