<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs what users download into the checkout's target/release. -->
<project name="archive" default="all">
  <property name="out" location="${myriad.root}/target/release"/>
  <property name="releng" location="${myriad.root}/releng"/>
  <property name="products" location="${releng}/myriad.product/target/products/myriad.ide"/>
  <property name="jar" location="${project.build.directory}/myriad.jar"/>
  <property name="notices" location="${project.build.directory}/notices"/>
  <property name="cli" value="myriad-${project.version}"/>
  <property name="ide" value="myriad-ide-${project.version}"/>

  <target name="all" depends="clean,command-line,workbenches,site"/>

  <target name="clean">
    <delete dir="${out}"/>
    <delete file="${jar}"/>
    <delete dir="${notices}"/>
    <mkdir dir="${out}"/>
  </target>

  <!-- Fills a folder of ${notices} with the notices of the libraries on a path. -->
  <macrodef name="notices">
    <attribute name="folder"/>
    <element name="libraries" implicit="true"/>
    <sequential>
      <java sourcefile="${releng}/notices/Notices.java" fork="true" failonerror="true"
          classpath="${org.spdx:java-spdx-library:jar}:${com.google.code.gson:gson:jar}">
        <arg file="${releng}/notices/libraries.tsv"/>
        <arg file="${notices}/@{folder}"/>
        <libraries/>
      </java>
    </sequential>
  </macrodef>

  <!-- The same for the bundles of an Eclipse installation or an update site. -->
  <macrodef name="bundle-notices">
    <attribute name="folder"/>
    <attribute name="home"/>
    <sequential>
      <path id="bundles">
        <fileset dir="@{home}/plugins" includes="*.jar"/>
        <dirset dir="@{home}/plugins" includes="*_*"/>
      </path>
      <notices folder="@{folder}">
        <arg pathref="bundles"/>
      </notices>
    </sequential>
  </macrodef>

  <target name="command-line">
    <!-- The checkout's jar has only this machine's Z3. -->
    <zip destfile="${jar}" compress="false" filesonly="true" duplicate="preserve">
      <zipfileset src="${releng}/myriad.commandline/target/myriad.jar"/>
      <zipfileset src="${tools.aqua:z3-turnkey:jar}" includes="com/microsoft/z3/"/>
    </zip>
    <loadfile property="packed" srcfile="${releng}/myriad.commandline/target/libraries.txt"
        encoding="UTF-8"/>
    <notices folder="command-line">
      <arg value="${packed}"/>
    </notices>
    <zip destfile="${out}/${cli}.zip">
      <zipfileset dir="${notices}/command-line" prefix="${cli}/notices"/>
      <zipfileset file="${myriad.root}/myriad" prefix="${cli}" filemode="755"/>
      <zipfileset file="command-line/myriad.cmd" prefix="${cli}"/>
      <zipfileset dir="${myriad.root}" includes="README.md,docs/,examples/" excludes="**/.*/"
          prefix="${cli}"/>
      <zipfileset dir="${releng}/launcher" includes="shell.sh,command-line.*" prefix="${cli}/lib"/>
      <zipfileset file="command-line/start.sh" prefix="${cli}/lib"/>
      <zipfileset file="java.cmd" prefix="${cli}/lib"/>
      <zipfileset file="${jar}" prefix="${cli}/lib"/>
    </zip>
  </target>

  <macrodef name="unix-workbench">
    <attribute name="platform"/>
    <attribute name="product"/>
    <sequential>
      <bundle-notices folder="@{platform}" home="${products}/@{product}"/>
      <tar destfile="${out}/${ide}-@{platform}.tar.gz" compression="gzip" longfile="gnu">
        <tarfileset dir="${notices}/@{platform}" prefix="${ide}/notices"/>
        <tarfileset file="${myriad.root}/myriad" fullpath="${ide}/myriad-ide" filemode="755"/>
        <tarfileset dir="${releng}/launcher" includes="shell.sh,workbench.*" prefix="${ide}/lib"/>
        <tarfileset file="workbench/start.sh" prefix="${ide}/lib"/>
        <tarfileset dir="${products}/@{product}" prefix="${ide}/eclipse"/>
      </tar>
    </sequential>
  </macrodef>

  <target name="workbenches">
    <unix-workbench platform="linux-x86_64" product="linux/gtk/x86_64"/>
    <unix-workbench platform="macos-arm64" product="macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse"/>
    <bundle-notices folder="windows-x86_64" home="${products}/win32/win32/x86_64"/>
    <zip destfile="${out}/${ide}-windows-x86_64.zip">
      <zipfileset dir="${notices}/windows-x86_64" prefix="${ide}/notices"/>
      <zipfileset file="workbench/myriad-ide.cmd" prefix="${ide}"/>
      <zipfileset file="${releng}/launcher/workbench.options" prefix="${ide}/lib"/>
      <zipfileset file="java.cmd" prefix="${ide}/lib"/>
      <zipfileset dir="${products}/win32/win32/x86_64" prefix="${ide}/eclipse"/>
    </zip>
  </target>

  <target name="site">
    <bundle-notices folder="site" home="${releng}/myriad.site/target/repository"/>
    <zip destfile="${out}/myriad-site-${project.version}.zip">
      <zipfileset dir="${notices}/site" prefix="notices"/>
      <zipfileset src="${releng}/myriad.site/target/myriad.site-${project.version}.zip"/>
    </zip>
  </target>
</project>
