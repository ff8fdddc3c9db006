/** Words that play the same part in a remark, one group to a line, so that a rare one shares the weight of the rest. */
export const KINDRED_WORDS = `
remove removed removing delete deleted deleting drop dropped dropping strip stripped cut omit rid eliminate discard trim prune ditch 删 掉 除
add adding create implement build generate introduce include write draft prepare append insert 加 增 添 建
added created implemented built generated introduced included wrote written made put inserted
keep keeping kept leave stay stays remain remains preserve retain maintain untouched 留 保
change replace swap switch rename move convert adjust modify tweak edit rework rewrite refactor 改 换 调
changed replaced swapped switched renamed moved converted adjusted modified edited rewrote updated
revert reverted undo restore restored back original originally previous previously earlier before old 原 回
simple simpler simplify simplified simply plain minimal shorter concise brief cleaner easier straightforward directly 简
complex complicated verbose long lengthy heavy bloated excessive extra noisy noise clutter cluttered redundant unnecessary 繁 杂
wrong incorrect incorrectly mistake mistaken mistakenly false inaccurate misleading invalid bad badly poor outdated stale 错 误
odd weird strange confusing confused unclear awkward inconsistent unexpected surprising funny
fail fails failed failing failure failures broken broke breaks crash crashes crashed crashing error errors 败 崩 坏
missing missed miss forgot forget forgotten skipped ignored omitted overlooked lacks lacking lost 漏 忘 缺
good great nice perfect excellent awesome cool fine lovely wonderful thanks thank love 好 棒 谢
say said told tell asked mentioned meant stated specified requested agreed discussed 说
want wanted expect expected expecting intended supposed prefer hoping wish
think thought feel feels believe guess suppose suspect seems seem seemed 觉 感
maybe perhaps might possibly probably potentially wonder wondering curious
should shouldnt must ought needs 应 该 须
see seeing saw seen shows showing shown shown appears appear displayed displays visible looks 显
try tried trying ran running tested testing clicked opened restarted refreshed 试
check verify review inspect investigate examine analyze analyse audit confirm validate research explore 查 检
explain describe summarize summarise detail details elaborate overview example examples 详 细 介
commit push merge pr branch rebase release publish deploy tag ship
next continue proceed start begin resume phase step task story 继 续
also additionally another additional besides plus further 另
only just merely solely exactly specifically 只 仅
still again yet anymore same 仍 又 依
all every everything entire whole always everywhere each 都 全
no not never dont doesnt didnt isnt arent wasnt cant cannot wont havent hasnt nothing none 不 没 未 无
but however though although except whereas 但
instead rather versus vs
button page screen ui layout icon image color colour font modal sidebar header footer tab menu card chart
comment comments docs doc readme documentation description title wording sentence paragraph section text name naming
test tests ci lint linter pipeline workflow checks
severity medium potential consider causes causing could may reviewer
idea approach option options alternative alternatives design strategy tradeoff plan proposal 案
existing already current currently existed exists 已
sorry apologies apologize apologise oops 歉
`;
