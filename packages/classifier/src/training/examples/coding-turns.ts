// Model-written turns from coding sessions. The reply's opening, where it matters, follows " => ".

export const CODING_MISREADS = `
could this use our logger rather than print? => Yes, switching it over. | can we not hardcode the port here? => Moved it to the config. | could we do this without the extra flag? => Yes, removing the flag.
can you move that out of the handler, it doesn't belong there => Moving it to the service. | can we make the comment shorter, it just restates the code => Trimmed.
should that really be a global? => No, it shouldn't. Let me scope it. | shouldn't this go through the repository layer? => It should. Let me fix that. | isn't that the same as the function above it? => It is, I duplicated it.
do we need both of those checks? => No, the second is redundant. | is there a reason you didn't reuse the parser? => No good reason. | any reason this is a class? => Not really, a function will do.
wouldn't it be cleaner to return early? => It would. Let me restructure. | why is there a sleep in the test? => That was a shortcut. | why two config files now? => That was unnecessary, merging them.
what about the other three callers? => I missed those. | and the windows path? => I only handled the unix one. | did you update the docs as well? => No, I forgot. Doing it now. | you did the list view but what about the detail view => Adding it there too.
where are the tests for this? => I skipped them, sorry. | I don't see the changelog entry in the diff => I left it out. | the lockfile isn't in the commit => Adding it now. | only half of the routes were converted => Converting the rest.
let's not swallow the error, just let it bubble up => Removed the catch. | let's not add a wrapper, call it directly | let's keep the original signature please => Restoring it. | let's drop the fallback you added, nobody needs it
I'd keep this in one file, the split makes it harder to follow => Merging them back. | I would prefer a plain map over this registry thing => Simplifying. | I'd expect the check to live in the validator, not the view
the test should assert the actual value, not just that it's defined => Tightening the assertion. | the message should name the file, that was the whole point | it should be opt in, you made it the default
this was meant to be read only | that flag is supposed to stay hidden | the idea was to replace the old one, not to have both | the goal is fewer queries and this adds one | the point is that it works offline
we're already on a feature branch => Right, no need for a new one. | that PR was merged yesterday, don't push to it | we don't use yarn here | we never commit to main directly | this repo uses conventional commits, fix the message
there's already a util for that in the shared folder => I'll use that. | we have a fixture for this, no need to build it by hand | that endpoint was removed months ago | that's the legacy module, the live one is next to it
it's called tenant, not account | the field is a string, not a number | the folder is scripts, plural | that's v2 syntax and we're on v3 | it's the worker that writes it, not the api | the default is thirty seconds, check again
you're in the wrong directory | you're looking at an old log | you committed my scratch file | you pushed before I had reviewed it | you removed a test to make it pass | you just disabled the lint rule, fix the cause
you changed the formatting of the entire file | you left debug prints everywhere | you said it was tested but there is no test | you've put it under the wrong heading | you renamed things I didn't ask about | you only did the first item
I asked for a plan, not the implementation | I wanted a review, don't change anything | I was asking a question, not telling you to do it | I meant in the README | i meant the remote branch | no I mean the one in the sidebar | sorry, I meant for all users, not only admins
I said minimal | I told you to leave the schema alone | I asked you twice to stop adding comments | like I said, one commit per fix | again: no default exports | as mentioned, the key comes from the environment | please read what I wrote
no, use the existing client | no, in the same PR | no not there, above the table | No, I want it inline | no, that's backwards | nope, the other way round | no!! don't delete it | nah that's too hacky | No. Use the script. | no, you have to rebase first
not like that | not that one | not the whole file, only the header | not what I had in mind | that's not it | that's not how our auth works | this isn't what we agreed | that's not the bug I described | that doesn't answer my question | this misses the point
wait, why are you touching the migrations | wait, don't run that against prod | hold on, that will wipe my changes | stop, I didn't approve the plan | hang on, who said anything about redis | whoa, that's a huge diff for a typo
hmm, I don't love that name | hmm that feels like a workaround => It is. Let me fix the cause. | this seems overly defensive | that's a band-aid, find the real cause | feels like too many layers | this looks a lot more complex than before | I'm not keen on the nested ternaries
I don't think that's true, look at the source => You're right, I was wrong. | I don't think that's the cause, it happened before that commit | those failures aren't pre-existing, main is green | that can't be right, the job ran an hour ago | are you sure? I can see it in the file
don't guess, read the code | don't skip the hooks | don't mock the database | do not amend, make a new commit | please don't reformat unrelated lines | no emojis in the output please, take them out | stop asking and just do it | quit summarising after every step
just show me the command | just answer the question | just fix the one line | only the backend, leave the ui as it was | keep the old behaviour for existing users, you changed it | leave the version number alone
remove the comments you added | take that section out again, it's noise | get rid of the compatibility shim, it was never released | delete the summary file, I didn't want one | revert the css part | go back to the first approach | undo the rename, keep the rest
the PR description is far too long | the title doesn't describe the change | the plan ignores the mobile client | your summary leaves out the main change | the diagram has the arrows reversed | the example in the docs doesn't match what you built
use a subagent for this like I asked | use the make target, not the raw command | use the real types instead of any | put it in the existing file rather than a new one | do it in the query and not in a loop | run it through the task runner, that's what it's for
can you redo it following the pattern in the other modules | can you rewrite it so it describes the feature and not the history | could you try again without the regex | can you actually run it instead of assuming | please look properly, it is there
Thanks. You missed the last column. | Nice. You forgot to export it though. | Great, thanks. You left out the footer. | Looks good. You didn't rename the test. | Thank you. You forgot the unit. | OK. You skipped step two.
You forgot the import. | You forgot the closing tag | stop changing my variable names | stop reordering the imports | Stop adding things
but that breaks the case we just discussed | but I asked for both | but now it's duplicated in two places | ok but you still haven't answered why | fine, but that wasn't the task | yes but you dropped the validation | thanks, but I needed it as a script
No, I told you to use the staging bucket | no, I said yarn | No, I asked for a table | I told you not to touch that | I said to use the v2 api | that's not what I meant | that is wrong | wrong file | wrong approach | you got it wrong | you didn't do what I asked
`;

export const CODING_FAILURES = `
still failing | still broken | it still fails | tests still fail | still the same error | still not working | same thing | same problem as before | that didn't work | didn't help | no change | doesn't work | it's broken now | nope, still red | it still crashes
I still get the warning | I've still got two entries in the list | the spinner still never stops | it's still picking the old config | the badge is still there after a refresh | still seeing duplicates | the build is still red after your push
ci failed on your commit => Let me look at the log. | lint is failing on the PR | the pipeline went red | typecheck complains about the new file | two of the new tests fail on my machine | the e2e job broke after that change | why is the release job failing now?
I ran it and got this: // TypeError: cannot read properties of null // at render (list.js:14) => The list can be null. | now I get // error: module not found => I forgot the export. | after pulling your change: // panic: index out of range => My loop is off by one.
ran the command you gave me, it says unknown option | tried that, permission denied | just tested and the file is empty | I restarted the server and it's the same | I rebuilt and nothing is logged | followed your steps and step three errors out
the button shows up but clicking does nothing | the modal opens behind the header | the text is cut off on mobile now | the chart is blank since the refactor | dark mode lost its colours | the icon is missing | the columns don't line up | the page keeps reloading
I get an error when I save | I'm getting an exception when it starts | I get a blank page when I log in | there's an error when I run it | it throws an error when I submit
it works for the first row only | works locally but not in the container | it saves, but the value is gone after reload | better, but the footer still jumps | the error is gone but now the total is wrong | that fixed one, the other remains
the link you added gives a 404 | the new endpoint returns 500 | your migration won't apply | the script hangs at the second step | the hook never fires | the filter has no effect | the output is in the wrong order | the count shows zero though there are five
login stopped working after this | that broke the search | now it won't even start | now nothing renders | something you changed made it really slow | it was fine before the last edit | hm, I don't see the new tab | I can't find the option anywhere in the ui
`;

export const CODING_ORDINARY = `
could we also add a dry run flag? => Good idea. Adding it. | can we show the duration as well? => Sure, adding a column. | it should also work for archived projects => I'll extend it. | one more thing: sort them by name => Done. | can you make the limit configurable? => Yes.
let's also handle the empty case | now do the same for invoices | next, wire it into the cli | ok now the docs | let's rename it to ledger while we're here | please bump the version and tag it | split that into two commits and push | can you extract that into a helper so I can reuse it
new requirement from the client: exports must be in csv => I'll add a CSV writer. | I just learned that we need to support the old format too => Understood. | actually, let's go with sqlite, I've changed my mind => Switching to SQLite. | on reflection the first name was fine, sorry => No problem, renaming.
I forgot to mention that it runs on windows too => Good to know. | my mistake, I gave you the wrong ticket => No problem. | ah that was my local config, ignore it | oh I see, I was on the wrong branch | sorry, I hadn't saved the file | turns out the vpn was down, try again
what if two workers pick the same job? => Good point, that's a real race. | how would this behave with a million rows? => Good question. It would be slow. | do we really need to support old browsers? => Probably not. | is it worth caching this? => Not yet.
I think a queue might suit this better, what do you think? => You're right, a queue fits. | I'm torn, the second is simpler but the first scales => Fair point. | alternatively we could store it per user => That makes sense. | maybe we should do the api first and the ui later => Agreed.
so the token is only checked once, right? => Right, at connect time. | but the cache is per process, isn't it? => Correct. | so if I understand, the hook runs before the commit? => Exactly. | then we wouldn't need the lock at all? => You're right, we wouldn't. | and that only matters for old sessions? => Yes.
why does the library do it that way? => For historical reasons. | why is the upstream default so low? | what's the reason for the two phases? => The first one validates. | how come git shows it as a rename? | out of curiosity, why a trie? => It makes prefix search cheap.
what are the downsides of that approach? | which would you pick? | is there anything we haven't covered? | any edge cases I should worry about? | are we done with the backend? | what's left on the list? | does this need tests? | is it safe to merge? | how do I try it out?
Review comment: the handle is not closed when parsing throws, which leaks a descriptor. Consider a finally block. => Good catch. Let me fix it. | from the bot: this condition is always true because the list is never empty => The reviewer is right.
Unchecked return value // Medium Severity // The result of the write is ignored, so a full disk goes unnoticed. => Valid point. Let me look at the code. | Stale state after reset // High Severity // The counter is not cleared when the session restarts, which causes incorrect totals. => I'll investigate this bug.
The comment says that the function returns nil on error, but it returns an empty slice. Update the comment or the code. => You're right, the comment is outdated. | This variable is assigned but never used and should be removed. => Removing it.
a reviewer asks whether the timeout should be longer, thoughts? | there are new comments on the PR, can you go through them | address the review feedback | see if the bot's findings are valid | have a look at the CI status | resolve the merge conflicts with main
different topic: a customer says that the invoice pdf is blank, can you investigate | next bug: the date picker ignores the locale | unrelated, but the old importer crashes on empty files | here's another ticket: users can't reset their password
don't forget to update the changelog when you're done | Don't forget to tag it | and don't forget the translations | don't worry about the warnings | go ahead, but don't push yet | implement it, and don't worry about backwards compatibility | write the tests first, no need for docs | yes, and remove the old flag too | do 1 and 3, skip 2 for now
remove the deprecated endpoints | delete the merged branches | drop support for the old runtime | revert the commit from last week that added the banner | stop the dev server | clean up the unused imports | replace moment with the native api | use the new logo on the landing page
it should print a table with name, size and date | the command should exit with 1 when nothing matches | when the list is empty we should show a hint | users should not be able to delete their own account | if the request fails, retry three times
I merged it, pull main | I've added the secret, try now | I fixed the typo myself, carry on | server is up again | restarted, continue | done, I'm logged in | I pushed a small change, rebase on it | here is the log you asked for | it's in the downloads folder
works now, thanks | no more errors | that did it | all green | not bad at all | nice, that's exactly what I wanted | no complaints, merge it | you were right, it was the cache | fair enough, leave it | ok that makes sense | good catch, fix it | I like it, keep going
`;

/** These carry on from an earlier session, and so are failures even as a first turn. */
export const RESUMED_FAILURES = `
still broken | it still fails | still not working | Still failing, same error | still crashing after your fix | still red | still the same | 还是不行 | 还是报错
`;

export const CODING_OPENERS = `
the login test is failing, can you fix it | The app crashes on startup with a null pointer | search is broken since yesterday | npm install doesn't work on my laptop | my build still fails after upgrading the compiler | why is this query so slow?
I get a 403 when uploading, no idea why | the sidebar overlaps the content on small screens | there's a bug: totals are wrong when a coupon is applied | nothing happens when I click save | the deploy failed again last night, investigate
TypeError: undefined is not a function // at main (index.js:3) | fix this error: cannot find module | tests are failing on main | The docs are outdated and too long, rewrite them | don't change any code, just explain the auth flow | emails aren't being sent
The settings screen is broken | the docker build is broken | Our signup form is not working | The tests are broken, can you take a look? | image upload fails
登录页面报错了，帮我看看 | 项目启动不了 | 这个接口返回的数据不对，查一下原因 | 打包失败了，帮我修一下 | 点击按钮没有反应 | 我的脚本一直报错，怎么办 | 页面在手机上显示错位
`;
