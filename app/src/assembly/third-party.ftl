Libraries bundled with Hotboard

Hotboard itself (lib/hotboard-*.jar) is under the Apache License 2.0; see LICENSE. The other files in lib/ are
unchanged copies of the libraries below. Each keeps its own licence, listed here as its Maven pom states it; most
jars carry the text and their notices under META-INF.

MySQL Connector/J is under the GPL, version 2, with Oracle's Universal FOSS Exception, which lets it be combined with
software under a free licence such as Hotboard's. Read the LICENSE file in its jar before you distribute it with
closed software. Its source is at https://github.com/mysql/mysql-connector-j.

The MySQL and Redis servers are not part of this archive.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId}:${library.version}
<#list entry.getValue() as licence>
    ${licence}
</#list>
<#if library.url??>
    ${library.url}
</#if>
</#list>
