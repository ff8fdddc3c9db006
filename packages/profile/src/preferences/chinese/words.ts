import { oneOf } from "../cue.ts";

export const anyOf = (alternatives: string, flags = ""): RegExp => new RegExp(oneOf(alternatives), flags);

export const ANSWERING = oneOf(`
    回答|回复|回我|作答|解释|讲解|讲讲|讲|说明|说说|阐述|介绍|教我|告诉我|交流|沟通|对话|聊|对比|
    比较(?![喜好])|总结|解析|剖析`);

export const ARTEFACT = oneOf(`
    函数|变量|方法名|类名|组件|脚本|文件|文档|注释|提交信息|日志|链接|网址|命名|数据库|字段|路线|产品|
    标题不|字符|接口|页面|网页|网站|界面|按钮|程序|应用|系统|邮件|文章|作文|论文|小说|故事|诗|文案|报告|
    周报|简历|演讲|稿|ppt|幻灯片|readme|commit|excel|sql|api|url|视频|摘要|标语|合同|通知|公告|封信|字符串|
    报错|提示语|机器人|客服|教程|手册|菜谱|食谱|行程|攻略|计划|海报|朋友圈|剧本|台词|纪要|致辞|协议|歌词|说明书|请柬|推文|短信|材料|表头|模板|默认值|看板|弹窗|向导|商品|公众号|问卷|广告|简介|条目数|单元格`);
