<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="source" name="Myriad Source" base-type="org.eclipse.core.runtime.text"
        file-extensions="myr" default-charset="UTF-8"
        describer="myriad.ui.editor.Encoding"/>
    <content-type id="leap" name="LEAP Source" base-type="org.eclipse.core.runtime.text"
        file-extensions="prg,inv,graph,pvd,supp,axm,axioms,form,vc" default-charset="UTF-8"
        describer="myriad.ui.editor.Encoding"/>
    <content-type id="net" name="MIST Petri Net" base-type="org.eclipse.core.runtime.text"
        file-extensions="spec" default-charset="UTF-8"
        describer="myriad.ui.editor.Encoding"/>
    <content-type id="protocol" name="Cubicle Protocol" base-type="org.eclipse.core.runtime.text"
        file-extensions="cub" default-charset="UTF-8"
        describer="myriad.ui.editor.Encoding"/>
    <!-- Where Eclipse's Java tools are installed, their content type and editor win. -->
    <content-type id="java" name="Java Class for Myriad" base-type="org.eclipse.core.runtime.text"
        file-extensions="java" default-charset="UTF-8" priority="low"
        describer="myriad.ui.editor.Encoding"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="myriad.ui.editor" name="Myriad Editor" class="myriad.ui.editor.MyriadEditor"
        contributorClass="org.eclipse.ui.editors.text.TextEditorActionContributor"
        icon="icons/source.svg" default="true">
      <contentTypeBinding contentTypeId="myriad.ui.source"/>
      <contentTypeBinding contentTypeId="myriad.ui.leap"/>
      <contentTypeBinding contentTypeId="myriad.ui.net"/>
      <contentTypeBinding contentTypeId="myriad.ui.protocol"/>
      <contentTypeBinding contentTypeId="myriad.ui.java"/>
    </editor>
  </extension>
  <extension point="org.eclipse.core.filebuffers.annotationModelCreation">
    <factory contentTypeId="myriad.ui.source" class="myriad.ui.builder.MarkerAnnotations"/>
    <factory contentTypeId="myriad.ui.leap" class="myriad.ui.builder.MarkerAnnotations"/>
    <factory contentTypeId="myriad.ui.net" class="myriad.ui.builder.MarkerAnnotations"/>
    <factory contentTypeId="myriad.ui.protocol" class="myriad.ui.builder.MarkerAnnotations"/>
    <factory contentTypeId="myriad.ui.java" class="myriad.ui.builder.MarkerAnnotations"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="myriad.ui.occurrence"/>
    <type name="myriad.ui.hint"/>
    <type name="myriad.ui.echo.error" super="org.eclipse.ui.workbench.texteditor.error"
        markerType="myriad.ui.echo"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="myriad.ui.occurrence" label="Myriad Occurrences"
        colorPreferenceKey="myriad.ui.occurrenceColor" colorPreferenceValue="212,212,212"
        highlightPreferenceKey="myriad.ui.occurrenceHighlighting" highlightPreferenceValue="true"
        textPreferenceKey="myriad.ui.occurrenceInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="myriad.ui.occurrenceInOverview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="myriad.ui.occurrenceInRuler" verticalRulerPreferenceValue="false"
        presentationLayer="4"/>
    <specification annotationType="myriad.ui.hint" label="Myriad Hints" icon="icons/fix.svg"
        colorPreferenceKey="myriad.ui.hintColor" colorPreferenceValue="70,140,220"
        textPreferenceKey="myriad.ui.hintInText" textPreferenceValue="true"
        textStylePreferenceKey="myriad.ui.hintTextStyle" textStylePreferenceValue="SQUIGGLES"
        overviewRulerPreferenceKey="myriad.ui.hintInOverview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="myriad.ui.hintInRuler" verticalRulerPreferenceValue="true"
        presentationLayer="3"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="myriad.ui.problem" class="myriad.ui.editor.MarkerFixes">
      <attribute name="remark" value="true"/>
    </markerResolutionGenerator>
  </extension>
  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="myriad.ui.references" searchResultClass="myriad.ui.search.ReferenceResult"
        class="myriad.ui.search.ReferencesPage"/>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="myriad.ui.colors" label="Myriad"/>
    <colorDefinition id="myriad.ui.color.keyword" categoryId="myriad.ui.colors"
        label="Keywords" value="127,0,85"/>
    <colorDefinition id="myriad.ui.color.comment" categoryId="myriad.ui.colors"
        label="Comments" value="63,127,95"/>
    <colorDefinition id="myriad.ui.color.constant" categoryId="myriad.ui.colors"
        label="Numbers, constants and paths" value="20,110,160"/>
    <colorDefinition id="myriad.ui.color.sort" categoryId="myriad.ui.colors"
        label="Sorts" value="0,112,112"/>
    <colorDefinition id="myriad.ui.color.operator" categoryId="myriad.ui.colors"
        label="Built-in operators" value="112,84,16"/>
    <colorDefinition id="myriad.ui.color.global" categoryId="myriad.ui.colors"
        label="Globals and fields" value="0,0,192"/>
    <colorDefinition id="myriad.ui.color.local" categoryId="myriad.ui.colors"
        label="Locals and parameters" value="106,62,62"/>
    <colorDefinition id="myriad.ui.color.ghost" categoryId="myriad.ui.colors"
        label="Ghost variables" value="116,64,178"/>
    <colorDefinition id="myriad.ui.color.ghostBackground" categoryId="myriad.ui.colors"
        label="Background of ghost code" value="243,238,252"/>
    <colorDefinition id="myriad.ui.color.label" categoryId="myriad.ui.colors"
        label="Labels and nodes" value="178,86,0"/>
    <colorDefinition id="myriad.ui.color.definition" categoryId="myriad.ui.colors"
        label="Procedures and claims" value="30,60,110"/>
    <colorDefinition id="myriad.ui.color.statementNumber" categoryId="myriad.ui.colors"
        label="Statement numbers" value="66,112,180"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/editor-dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="myriad.ui.editorScope" name="Editing Myriad Source"
        parentId="org.eclipse.ui.textEditorScope"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="myriad.ui.editing" name="Myriad Source"/>
    <command id="myriad.ui.openDeclaration" name="Open Declaration" categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.quickOutline" name="Quick Outline" categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.findReferences" name="Find References" categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.matchingBracket" name="Go to Matching Bracket" categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.rename" name="Rename..." categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.toggleComment" name="Toggle Comment" categoryId="myriad.ui.editing"/>
    <command id="myriad.ui.format" name="Format" categoryId="myriad.ui.editing"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F3" commandId="myriad.ui.openDeclaration" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="myriad.ui.quickOutline" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+G" commandId="myriad.ui.findReferences" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+P" commandId="myriad.ui.matchingBracket" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="myriad.ui.rename" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="myriad.ui.toggleComment" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+7" commandId="myriad.ui.toggleComment" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+C" commandId="myriad.ui.toggleComment" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F" commandId="myriad.ui.format" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#MyriadEditorContext?after=group.open">
      <command commandId="myriad.ui.openDeclaration"/>
      <command commandId="myriad.ui.quickOutline"/>
      <command commandId="myriad.ui.findReferences"/>
    </menuContribution>
    <menuContribution locationURI="popup:#MyriadEditorContext?after=group.edit">
      <command commandId="myriad.ui.rename"/>
      <command commandId="myriad.ui.toggleComment"/>
      <command commandId="myriad.ui.format"/>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=edit">
      <menu id="myriad.ui.sourceMenu" label="Source" mnemonic="S">
        <command commandId="myriad.ui.rename"/>
        <command commandId="myriad.ui.toggleComment"/>
        <command commandId="myriad.ui.format"/>
        <separator name="navigation" visible="true"/>
        <command commandId="myriad.ui.openDeclaration"/>
        <command commandId="myriad.ui.quickOutline"/>
        <command commandId="myriad.ui.findReferences"/>
        <command commandId="myriad.ui.matchingBracket"/>
        <visibleWhen>
          <with variable="activeEditorId">
            <equals value="myriad.ui.editor"/>
          </with>
        </visibleWhen>
      </menu>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="myriad.ui.views" name="Myriad"/>
    <view id="myriad.ui.proofs" name="Proofs" class="myriad.ui.proofs.ProofsView"
        category="myriad.ui.views" icon="icons/proofs.svg"/>
    <view id="myriad.ui.counterModel" name="Counter-Model"
        class="myriad.ui.countermodel.CounterModelView" category="myriad.ui.views"
        icon="icons/counter-model.svg"/>
    <view id="myriad.ui.simulator" name="Simulator" class="myriad.ui.countermodel.SimulatorView"
        category="myriad.ui.views" icon="icons/simulate.svg"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="myriad.ui.drawing" name="Myriad Drawing" icon="icons/drawing.svg"
        class="myriad.ui.drawing.DrawingEditor"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="myriad.ui.drawingInput" class="myriad.ui.drawing.DrawingInput$Factory"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <!-- Where Sirius is installed, another handler takes the first command over. -->
    <command id="myriad.ui.openDrawing" name="Open Drawing" categoryId="myriad.ui.editing"
        description="Draw the proof graph or a verification diagram"
        defaultHandler="myriad.ui.drawing.OpenDrawing"/>
    <command id="myriad.ui.openBuiltInDrawing" name="Open Built-in Drawing"
        categoryId="myriad.ui.editing" defaultHandler="myriad.ui.drawing.OpenDrawing"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="myriad.ui.openDrawing" icon="icons/drawing.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F4" commandId="myriad.ui.openDrawing" contextId="myriad.ui.editorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="myriad.ui.drawingTools" label="Myriad">
        <command commandId="myriad.ui.openDrawing" label="Drawing" mode="FORCE_TEXT"
            tooltip="Open the drawing of this file's proof graph or diagram">
          <visibleWhen>
            <or>
              <with variable="activeWorkbenchWindow.activePerspective">
                <equals value="myriad.ui.perspective"/>
              </with>
              <with variable="activeEditorId">
                <equals value="myriad.ui.editor"/>
              </with>
            </or>
          </visibleWhen>
        </command>
        <command commandId="myriad.ui.run" label="Simulate" mode="FORCE_TEXT" icon="icons/simulate.svg"
            tooltip="Run this file's program step by step">
          <parameter name="myriad.ui.run.command" value="SIMULATE"/>
          <visibleWhen>
            <with variable="activeEditorId">
              <equals value="myriad.ui.editor"/>
            </with>
          </visibleWhen>
        </command>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="popup:#MyriadEditorContext?after=group.open">
      <command commandId="myriad.ui.openDrawing"/>
    </menuContribution>
    <menuContribution locationURI="menu:myriad.ui.sourceMenu?after=navigation">
      <command commandId="myriad.ui.openDrawing"/>
    </menuContribution>
    <menuContribution
        locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.openWith">
      <command commandId="myriad.ui.openDrawing">
        <visibleWhen>
          <iterate ifEmpty="false">
            <adapt type="org.eclipse.core.resources.IFile">
              <or>
                <test property="org.eclipse.core.resources.extension" value="myr"/>
                <test property="org.eclipse.core.resources.extension" value="graph"/>
                <test property="org.eclipse.core.resources.extension" value="pvd"/>
              </or>
            </adapt>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <extension id="nature" name="Myriad" point="org.eclipse.core.resources.natures">
    <runtime>
      <run class="myriad.ui.builder.MyriadNature"/>
    </runtime>
    <builder id="myriad.ui.builder"/>
  </extension>
  <extension id="builder" name="Myriad Verifier" point="org.eclipse.core.resources.builders">
    <!-- When the workbench starts, a project has no changes, but no markers either. -->
    <builder hasNature="true" callOnEmptyDelta="true">
      <run class="myriad.ui.builder.ProofBuilder"/>
    </builder>
  </extension>
  <!-- None is persistent. Each start verifies again, so that quitting in the middle of a run
       cannot look like a proof. -->
  <extension id="result" name="Myriad Result" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
    <attribute name="remark"/>
  </extension>
  <extension id="problem" name="Myriad Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="myriad.ui.result"/>
    <persistent value="false"/>
  </extension>
  <extension id="echo" name="Myriad Clause" point="org.eclipse.core.resources.markers">
    <super type="myriad.ui.result"/>
    <persistent value="false"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="myriad.ui.run" name="Myriad Run" defaultHandler="myriad.ui.proofs.RunHandler">
      <commandParameter id="myriad.ui.run.command" name="Command"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=myriad.ui.sourceMenu">
      <menu id="myriad.ui.verifyMenu" label="Verify" mnemonic="V">
        <command commandId="myriad.ui.run" label="Verify This File">
          <parameter name="myriad.ui.run.command" value="VERIFY"/>
        </command>
        <command commandId="myriad.ui.run" label="Method and Budget...">
          <parameter name="myriad.ui.run.command" value="APPROACH"/>
        </command>
        <command commandId="myriad.ui.run" label="Search Longer">
          <parameter name="myriad.ui.run.command" value="SEARCH"/>
        </command>
        <command commandId="myriad.ui.run" label="Simulate">
          <parameter name="myriad.ui.run.command" value="SIMULATE"/>
        </command>
        <command commandId="myriad.ui.run" label="Add Inferred Invariant...">
          <parameter name="myriad.ui.run.command" value="INFERRED"/>
        </command>
        <command commandId="myriad.ui.run" label="Export Report...">
          <parameter name="myriad.ui.run.command" value="REPORT"/>
        </command>
        <visibleWhen>
          <with variable="activeEditorId">
            <or>
              <equals value="myriad.ui.editor"/>
              <equals value="myriad.ui.drawing"/>
            </or>
          </with>
        </visibleWhen>
      </menu>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="myriad.ui.start.Startup"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="myriad.ui.perspective" name="Myriad" icon="icons/myriad.svg"
        class="myriad.ui.start.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="myriad.ui.perspective">
      <hiddenMenuItem id="converstLineDelimitersTo"/>
      <hiddenMenuItem id="goTo"/>
      <hiddenMenuItem id="org.eclipse.e4.ui.importer.openDirectory.menu"/>
      <hiddenMenuItem id="org.eclipse.ui.file.print"/>
      <hiddenMenuItem id="org.eclipse.ui.file.export"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.addBookmark"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.addTask"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.text.toggleBlockSelectionMode"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.text.toMultiSelection"/>
      <hiddenMenuItem id="org.eclipse.ui.edit.text.changeEncoding"/>
      <hiddenMenuItem id="org.eclipse.ui.navigate.goInto"/>
      <hiddenMenuItem id="org.eclipse.ui.file.openWorkspace"/>
      <hiddenMenuItem id="org.eclipse.ui.help.helpContents"/>
      <hiddenMenuItem id="org.eclipse.ui.help.helpSearch"/>
      <hiddenMenuItem id="org.eclipse.ui.help.dynamicHelp"/>
      <hiddenMenuItem id="org.eclipse.ui.cheatsheets.actions.CheatSheetHelpMenuAction"/>
      <hiddenToolBarItem id="print"/>
      <hiddenToolBarItem id="undo"/>
      <hiddenToolBarItem id="redo"/>
      <hiddenToolBarItem id="org.eclipse.ui.window.pinEditor"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoLastEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.gotoNextEditPosition"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.toggleShowSelectedElementOnly"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.toggleWordWrap"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.toggleBlockSelectionMode"/>
      <hiddenToolBarItem id="org.eclipse.ui.edit.text.toggleShowWhitespaceCharacters"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="myriad.ui.welcome" name="Welcome" icon="icons/myriad.svg"
        class="myriad.ui.start.Welcome"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="myriad.ui.wizards" name="Myriad"/>
    <wizard id="myriad.ui.newProject" name="Myriad Project" icon="icons/project.svg"
        class="myriad.ui.start.SamplesWizard:STARTER" category="myriad.ui.wizards"
        project="true" finalPerspective="myriad.ui.perspective">
      <description>Create a project that holds a small proof to start from.</description>
    </wizard>
    <wizard id="myriad.ui.examples" name="Myriad Examples" icon="icons/project.svg"
        class="myriad.ui.start.SamplesWizard:EXAMPLES" category="myriad.ui.wizards"
        project="true" finalPerspective="myriad.ui.perspective">
      <description>Create a project that holds a copy of the examples.</description>
    </wizard>
    <wizard id="myriad.ui.newFile" name="Myriad File" icon="icons/source.svg"
        class="myriad.ui.start.NewFileWizard" category="myriad.ui.wizards">
      <description>Create a .myr file that holds a small proof to start from.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="myriad.ui.wizards" name="Myriad"/>
    <wizard id="myriad.ui.importLeap" name="LEAP Folder" icon="icons/import.svg"
        class="myriad.ui.start.LeapImportWizard" category="myriad.ui.wizards">
      <description>Verify a folder of LEAP's files where it lies.</description>
    </wizard>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="myriad.ui.start" name="Start with Myriad"
        defaultHandler="myriad.ui.start.StartHandler">
      <commandParameter id="myriad.ui.start.way" name="Way"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <command commandId="myriad.ui.start" label="Open Myriad Folder..." icon="icons/project.svg">
        <parameter name="myriad.ui.start.way" value="FOLDER"/>
      </command>
      <command commandId="myriad.ui.start" label="Import LEAP Folder..." icon="icons/import.svg">
        <parameter name="myriad.ui.start.way" value="LEAP"/>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:help?after=group.intro">
      <command commandId="myriad.ui.start" label="Welcome to Myriad" icon="icons/myriad.svg"/>
      <command commandId="myriad.ui.start" label="Myriad Tutorial">
        <parameter name="myriad.ui.start.way" value="TUTORIAL"/>
      </command>
      <command commandId="myriad.ui.start" label="Myriad Language Reference">
        <parameter name="myriad.ui.start.way" value="LANGUAGE"/>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.core.runtime.preferences">
    <initializer class="myriad.ui.preferences.Settings"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="myriad.ui.preferences" name="Myriad" class="myriad.ui.preferences.SettingsPage"/>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.eclipse.ui.ide.workbench" name="Myriad">
      <property name="appName" value="Myriad"/>
      <property name="aboutText" value="Myriad proves concurrent programs correct for any number of threads."/>
      <property name="windowImages" value="icons/myriad.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
</plugin>
