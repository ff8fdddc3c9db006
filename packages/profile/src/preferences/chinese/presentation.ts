import type { Phrasebook } from "../cue.ts";

const formality: Phrasebook = {
  "TONE.FORMAL.HIGH": {
    manner: ["用(?:正式|书面|严肃|专业)的?(?:语气|口吻|措辞)"],
    quality: [
      "正式|书面[语化]?|严肃|庄重|敬语|(?<=(?:语气|口吻|措辞|用词|说话).{0,4})专业|专业(?=.{0,3}(?:语气|口吻|措辞))",
    ],
    fault: ["官方|官腔|拘谨|拘束|一本正经|生硬|死板|(?<=[么太])客气"],
  },
  "TONE.FORMAL.LOW": {
    fault: ["网络用语|网络梗|嬉皮笑脸"],
    idiom: ["[像当跟].{0,3}朋友(?:一样|那样|似的|聊天)|把我当朋友"],
    manner: ["用(?:轻松|随意|口语化?)的?(?:语气|口吻)"],
    quality: ["随意|轻松|口语化?|接地气|随便(?=一?[点些])"],
  },
};

const directness: Phrasebook = {
  "TONE.DIRECT.HIGH": {
    idiom: [
      "直来直去|(?:不用|别|不要|不必)(?:照顾|顾及|在意|考虑)我的?(?:情绪|感受|面子)",
      "[听说]真话",
      "(?:有话|有问题|有错|有什么|错了)就?直说|直言不讳|一针见血|实话实说|不留情面|(?:不用|别|不要|不必)(?:给我)?(?:留情面|留面子|顾及我的?(?:面子|感受))|直接(?:指出|批评|怼)(?:我的)?(?:问题|错误|不足)?",
    ],
    quality: ["犀利|毒舌|尖锐|严厉|直白|直率|坦率|直说|(?<=太)直接|直接(?=一?[点些]|的(?:反馈|批评|意见))"],
    fault: ["(?<=说话太|语气太)冲", "打击我|凶"],
  },
  "TONE.DIRECT.LOW": {
    idiom: ["多鼓励"],
    quality: ["柔和", "委婉|温柔|温和|鼓励[式性]?|有?耐心"],
    fault: [
      "说(?:对不起|抱歉)",
      "客套话?|夸奖?|奉承|拍我?马屁|彩虹屁|恭维|道歉|拐弯抹角|绕弯子?|迎合|附和|讨好|顺着我|好听的话?",
    ],
  },
};

const lists: Phrasebook = {
  "FORMAT.BULLETS.HIGH": {
    manner: [
      "分[点条](?:列出|罗列)?|(?:用|以)(?:列表|要点|项目符号)(?=的?(?:形式|方式)|来?(?:回答|回复|列|呈现|总结|讲|说))",
    ],
    quality: [
      "一条一条|列成?一二三|逐条",
      "(?:要点|无序)?列表|项目符号|条列式?|列要?点|要点式|一条条|bullet(?: point)?s?",
    ],
  },
  "FORMAT.BULLETS.LOW": {
    manner: ["用(?:连贯|完整|自然)?的?(?:段落|自然段)"],
    quality: ["(?:连贯|完整|自然)?的?段落式?|自然段|[成整]段"],
  },
};

const tables: Phrasebook = {
  "FORMAT.TABLES.HIGH": {
    manner: ["(?:用|以)表格(?=的?(?:形式|方式)|来?(?:回答|回复|对比|比较|呈现|展示|总结|说明))"],
    quality: ["(?:markdown ?)?表格"],
  },
};

const markdown: Phrasebook = {
  "FORMAT.MARKDOWN.HIGH": {
    quality: [
      "markdown|(?:星号|井号)+|小标题|标题(?=[和、分]|$|[。，])|加粗|粗体|(?<=任何|花哨的?)(?:排版|格式)",
    ],
  },
  "FORMAT.MARKDOWN.LOW": { quality: ["纯文[本字]"] },
};

const emoji: Phrasebook = { "FORMAT.EMOJI.HIGH": { quality: ["表情(?:符号|包)?|emojis?|颜文字"] } };

export const PRESENTATION_PHRASEBOOKS = [formality, directness, lists, tables, markdown, emoji];
